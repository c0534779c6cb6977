@param TableUsePage page
!{var report = page.report();}
!{var table = report.table();}
!{var columns = report.columns();}
!{var partitions = report.partitions();}
@template.layout(title = Say.text("Use of {0}", table.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Use of <a href='{0}'>{1}</a>", Href.to("/dataset").withAllOf(page.self()).with("days", null).with("since", null), table.urn().label())}</h1>
  @template.use(table.verdict())
  @template.windowForm(page.self(), report.window())
  <p class="subtitle" id="reason">${Say.told(table.reason())}</p>
</header>
@if(report.coverage() != null)@template.readGaps(report.coverage(), page.self())@endif
<dl class="facts">
  <div><dt>${Say.text("Last read")}</dt><dd>@if(table.lastRead() == null)<span class="muted">${Say.text("none seen")}</span>@else${Say.html("<a href='{0}'>{1}</a> by {2}", Href.run(table.lastRead().runId()), @`@template.time(table.lastRead().at())`, table.lastRead().reader())}@endif</dd></div>
  <div><dt>${Say.text("Last write")}</dt><dd>@if(table.lastWriteAt() == null)<span class="muted">${Say.text("none seen")}</span>@else@template.time(table.lastWriteAt())@endif</dd></div>
  @template.fact(label = Say.text("Size"), value = table.bytes() == null ? null : Words.size(table.bytes()))
  @template.fact(Say.text("Owner"), table.owner())
  <div><dt>${Say.text("Written by")}</dt><dd>@template.writers(table.jobs())</dd></div>
  @if(table.saving() != null)
    @template.fact(Say.text("Compute saved in 30 days"), SavingWords.compute(table.saving(), report.billing(), !table.jobs().isEmpty()))
    @template.fact(Say.text("Storage saved"), SavingWords.storage(table.saving(), report.billing()))
  @endif
  @if(!table.feeds().isEmpty())
    <div><dt>${Say.text("Feeds")}</dt><dd class="several">@for(var urn : table.feeds())<a href="${page.self().with("urn", urn).with("incarnation", null).toString()}">${urn.label()}</a> @endfor</dd></div>
  @endif
</dl>
<div class="stack">
  @if(partitions != null)
    <section class="panel" id="partitions">
      <header><h2>${Say.text("Partitions")}</h2><span class="muted">${Say.text("by {0}, counting those of its own job", Words.count(partitions.reads(), "read"))}</span></header>
      @if(partitions.doubt() != null)<p class="note warn">${Say.text("Older ones may be needed.")} <span>${Say.told(partitions.doubt())}</span></p>@endif
      <dl class="figures few">
        <div>
          <dt>${Say.text("Oldest read")}</dt>
          <dd class="amount">${partitions.oldest() == null ? Say.text("none seen") : partitions.oldest()}</dd>
          @if(partitions.oldestReadAt() != null)<dd class="small muted">${Say.html("last on {0}", @`@template.day(partitions.oldestReadAt())`)}</dd>@endif
        </div>
        @if(partitions.longestReachDays() != null)
          <div><dt>${Say.text("Longest reach")}</dt><dd class="amount">${Words.count(partitions.longestReachDays(), "day")}</dd><dd class="small muted">${Say.text("the greatest age of a partition when it was read")}</dd></div>
        @endif
        @if(partitions.olderPartitions() != null)
          <div><dt>${Say.text("Older and unread")}</dt><dd class="amount">${Words.count(partitions.olderPartitions(), "partition")}</dd>@if(partitions.olderBytes() != null)<dd class="small muted">${Words.size(partitions.olderBytes())}</dd>@endif</div>
        @endif
      </dl>
    </section>
  @endif
  @if(!columns.items().isEmpty())
    <section class="panel" id="columns">
      <header>
        <h2>${Say.text("Columns")}</h2>
        <span class="muted">${Say.html("by {0} {1}, {2} without column detail", Words.count(columns.reads(), "read"), Say.told(report.window().inWords()), Words.number(columns.readsWithoutDetail()))}</span>
        <a class="small aside" href="${page.csv().toString()}" download>CSV</a>
      </header>
      @if(columns.doubt() != null)<p class="note warn">${Say.text("No column is called unused.")} <span>${Say.told(columns.doubt())}</span></p>@endif
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
        <table>
          <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Type")}</th><th>${Say.text("Verdict")}</th><th class="figure">${Say.text("Reads||count")}</th><th>${Say.text("Last read")}</th></tr></thead>
          <tbody>
          @for(var column : columns.leastUsedFirst())
            <tr>
              <td class="name">${column.name()}@if(column.partition()) <span class="tag">${Say.text("partition")}</span>@endif</td>
              <td class="name muted">${Words.excerpt(column.type(), 60)}</td>
              <td>@template.use(column.verdict())</td>
              <td class="figure">${Words.number(column.reads())}</td>
              <td>@if(column.lastReadAt() != null)@template.time(column.lastReadAt())@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
</div>
`)

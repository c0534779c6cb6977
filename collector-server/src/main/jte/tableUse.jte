@param TableUsePage page
!{var report = page.report();}
!{var table = report.table();}
!{var columns = report.columns();}
!{var partitions = report.partitions();}
@template.layout(title = "Use of " + table.urn().label(), status = page.status(), content = @`
@template.healthTabs("unused")
<header class="heading">
  <h1>Use of <a href="${Href.to("/dataset").withAllOf(page.self()).with("days", null).with("since", null).toString()}">${table.urn().label()}</a></h1>
  @template.use(table.verdict())
  @template.windowForm(page.self(), report.window())
  <p class="subtitle" id="reason">${table.reason()}</p>
</header>
@if(report.coverage() != null)@template.readGaps(report.coverage(), page.self())@endif
<dl class="facts">
  <div><dt>Last read</dt><dd>@if(table.lastRead() == null)<span class="muted">none seen</span>@else<a href="${Href.run(table.lastRead().runId()).toString()}">@template.time(table.lastRead().at())</a> by ${table.lastRead().reader()}@endif</dd></div>
  <div><dt>Last write</dt><dd>@if(table.lastWriteAt() == null)<span class="muted">none seen</span>@else@template.time(table.lastWriteAt())@endif</dd></div>
  @template.fact(label = "Size", value = table.bytes() == null ? null : Words.size(table.bytes()))
  @template.fact("Owner", table.owner())
  <div><dt>Written by</dt><dd>@template.writers(table.jobs())</dd></div>
  @if(table.saving() != null)
    @template.fact("Compute saved in 30 days", SavingWords.compute(table.saving(), report.billing(), !table.jobs().isEmpty()))
    @template.fact("Storage saved", SavingWords.storage(table.saving(), report.billing()))
  @endif
  @if(!table.feeds().isEmpty())
    <div><dt>Feeds</dt><dd class="several">@for(var urn : table.feeds())<a href="${page.self().with("urn", urn).with("incarnation", null).toString()}">${urn.label()}</a> @endfor</dd></div>
  @endif
</dl>
<div class="stack">
  @if(partitions != null)
    <section class="panel" id="partitions">
      <header><h2>Partitions</h2><span class="muted">by ${Words.count(partitions.reads(), "read")}, counting those of its own job</span></header>
      <dl class="figures">
        <div>
          <dt>Oldest read</dt>
          <dd class="amount">${partitions.oldest() == null ? "none seen" : partitions.oldest()}</dd>
          @if(partitions.oldestReadAt() != null)<dd class="small muted">last on @template.day(partitions.oldestReadAt())</dd>@endif
        </div>
        @if(partitions.longestReachDays() != null)
          <div><dt>Longest reach</dt><dd class="amount">${Words.count(partitions.longestReachDays(), "day")}</dd><dd class="small muted">the greatest age of a partition when it was read</dd></div>
        @endif
        @if(partitions.olderPartitions() != null)
          <div><dt>Older and unread</dt><dd class="amount">${Words.count(partitions.olderPartitions(), "partition")}</dd>@if(partitions.olderBytes() != null)<dd class="small muted">${Words.size(partitions.olderBytes())}</dd>@endif</div>
        @endif
      </dl>
      @if(partitions.doubt() != null)<p class="empty warn">Older ones may be needed. ${partitions.doubt()}</p>@endif
    </section>
  @endif
  @if(!columns.items().isEmpty())
    <section class="panel" id="columns">
      <header>
        <h2>Columns</h2>
        <span class="muted">by ${Words.count(columns.reads(), "read")} ${report.window().inWords()}, ${Words.number(columns.readsWithoutDetail())} without column detail</span>
        <a class="small aside" href="${page.csv().toString()}" download>CSV</a>
      </header>
      @if(columns.doubt() != null)<p class="empty warn">No column is called unused. ${columns.doubt()}</p>@endif
      <div class="scroll" tabindex="0" role="group" aria-label="Columns">
        <table>
          <thead><tr><th>Column</th><th>Type</th><th>Verdict</th><th class="figure">Reads</th><th>Last read</th></tr></thead>
          <tbody>
          @for(var column : columns.leastUsedFirst())
            <tr>
              <td class="name">${column.name()}@if(column.partition()) <span class="tag">partition</span>@endif</td>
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

@param GrowthPage page
!{var growth = page.growth();}
!{var table = page.table();}
!{var cadence = growth.cadence();}
@template.layout(title = Say.text("Trend of {0}", table.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Trend of <a href='{0}'>{1}</a>", Href.dataset(table.urn(), table.incarnation(), table.dropped()), table.urn().label())}</h1>
  @if(table.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
  <nav class="choices small aside" aria-label="${Say.text("How many")}">
    @for(int count : GrowthPage.COUNTS)<a href="${page.showing(count).toString()}" aria-current="${page.shows(count) ? "true" : null}">${Say.text("last {0}||batches", count)}</a>@endfor
  </nav>
  <p class="subtitle muted">${Say.text("Days and times of day are in {0}.", growth.timeZone().getId())}@if(!table.dropped() && cadence != null) <a href="${ReadyTimesPage.href(table.urn()).toString()}">${Say.text("Compare its ready time with others")}</a>@endif</p>
</header>
!{var findings = GrowthWords.findings(growth);}
@if(!findings.isEmpty())<p class="note warn" id="findings">${String.join(" ", findings)} <a href="#inputs">${Say.text("See the inputs")}</a></p>@endif
<div class="stack">
  @if(cadence == null)
    <section class="panel blank">
      <h2>${Say.text("Nothing to draw yet")}</h2>
      <p class="muted">${Say.html("The curves begin with the first captured run that writes it, or when <code>wakeline collect hdfs</code> first measures it.")}</p>
    </section>
  @else
    <section class="panel" id="curves">
      <header><h2>${GrowthPage.heading(cadence)}</h2><span class="muted">${Say.text("Choose one to see its inputs.")}</span>
        @if(growth.batches().stream().anyMatch(batch -> batch.level() != null))<span class="aside muted small">${Say.html("<span class='mark low'>▼</span> far fewer rows than usual, <span class='mark jump'>▲</span> far more")}</span>@endif
      </header>
      <div class="charts">
        @for(var chart : GrowthCharts.ofBatches(growth, cadence, page::inputsOf))@template.chart(chart = chart, whenUnknown = Say.text("Not known"), partial = Say.text("so far"))@endfor
      </div>
      @template.batches(page, cadence)
    </section>
    @if(!growth.trail().isEmpty())
      <div class="stack" id="inputs">@for(var step : growth.trail())@template.batchInputs(step)@endfor</div>
    @endif
  @endif
  @if(!growth.totals().isEmpty())
    <section class="panel" id="totals">
      <header><h2>${Say.text("The whole table")}</h2><span class="muted">${Say.text("as measured by the end of each day")}</span></header>
      <div class="charts even">
        @for(var chart : GrowthCharts.ofTotals(growth))@template.chart(chart = chart, whenUnknown = Say.text("Not known"))@endfor
      </div>
      <details class="ruled">
        <summary>${Say.text("The same as a table")}</summary>
        <div class="scroll tall" tabindex="0">
          <table>
            <thead><tr><th>${Say.text("Day")}</th><th class="figure">${Say.text("Size")}</th><th class="figure">${Say.text("Rows")}</th></tr></thead>
            <tbody>
              @for(var total : growth.totals())
                <tr><td>${total.day().toString()}</td><td class="figure">@template.known(ShownRun.size(total.bytes()))</td><td class="figure">@template.known(ShownRun.number(total.rows()))</td></tr>
              @endfor
            </tbody>
          </table>
        </div>
      </details>
    </section>
  @endif
  @if(page.partitions().items().stream().anyMatch(part -> !part.partition().isEmpty()))
    <section class="panel" id="partitions">
      <header><h2>${Say.text("Partitions")}</h2><span class="muted">${Say.text("as last measured")}</span></header>
      <div class="scroll tall" tabindex="0">
        <table>
          <thead><tr><th>${Say.text("Partition")}</th><th class="figure">${Say.text("Size")}</th><th class="figure">${Say.text("Files")}</th><th>${Say.text("Updated")}</th><th class="figure">${Say.text("Rows")}</th></tr></thead>
          <tbody>
            @for(var part : page.partitions().items())
              <tr>
                <td class="name">@if(part.partition().isEmpty())<span class="muted">${Say.text("in no partition")}</span>@else${part.partition()}@endif</td>
                <td class="figure">@template.known(ShownRun.size(part.bytes()))</td>
                <td class="figure">@template.known(ShownRun.number(part.files()))</td>
                <td>@template.known(value = part.modifiedAt() == null ? null : GrowthWords.local(part.modifiedAt(), growth.timeZone()))</td>
                <td class="figure">@if(part.rows() == null && part.rowsUnknown() != null)<span class="unknown wraps">${Say.html("unknown: {0}", Say.told(part.rowsUnknown()))}</span>@else@template.known(ShownRun.number(part.rows()))@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
      @template.pager(page.pager())
    </section>
  @endif
</div>
`)

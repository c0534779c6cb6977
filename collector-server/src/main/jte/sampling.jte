@import dev.wakeline.collector.findings.SamplingPatterns
@param SamplingPage page
!{var progress = page.progress();}
@template.layout(title = Say.text("Sampling"), status = page.status(), content = @`
@if(page.kept() != null)@template.workedOut(page.kept())@endif
@template.samplingHeading(SamplingPage.PATH)
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  <section class="panel" id="patterns">
    <header>
      <h2>${Say.text("What is covered")}</h2>
      @if(Visit.mayAdminister())
        <form class="controls aside" id="turn-on" method="post" action="${SamplingPage.PATH}">
          <label>${Say.text("Tables")} <input name="pattern" value="${page.typed("pattern", "")}" size="32" required spellcheck="false" placeholder="${Say.text("dw.* or mysql://db1:3306/shop.*")}"></label>
          <label>${Say.text("Days between samples")} <input name="days" value="${page.typed("days", String.valueOf(SamplingPatterns.DEFAULT_DAYS))}" size="3" inputmode="numeric"></label>
          <button class="primary">${Say.text("Turn on")}</button>
        </form>
      @endif
    </header>
    @if(page.patterns().isEmpty())
      <p class="empty">${Say.html("Nothing is sampled, since each sample is a query on your servers. An admin turns it on for a pattern: <code>*</code> covers the default cluster, and <code>*://*</code> every cluster and database.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("Tables")}</th><th class="figure">${Say.text("Days between samples")}</th>@if(Visit.mayAdminister())<th></th>@endif</tr></thead>
          <tbody>
          @for(var entry : page.patterns())
            <tr>
              <td class="name"><code>${entry.pattern()}</code></td>
              <td class="figure">${entry.days()}</td>
              @if(Visit.mayAdminister())<td class="figure tight"><form method="post" action="${SamplingPage.TURN_OFF}"><button name="id" value="${entry.id()}">${Say.text("Turn off||sampling")}</button></form></td>@endif
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  @if(!page.patterns().isEmpty())
    <section class="panel" id="tables">
      <header>
        <h2>${Say.text("Covered tables")}</h2>
        @if(progress != null)<nav class="views aside" aria-label="${Say.text("State")}">@template.tabLinks(page.filters(progress))</nav>@endif
      </header>
      @if(progress == null)
        <p class="empty">${Say.text("The covered tables are being counted. Reload in a moment.")}</p>
      @elseif(progress.items().isEmpty())
        <p class="empty">${progress.covered() == 0 ? Say.text("The patterns cover no table whose columns are known. Views are never read.") : Say.text("No table is in this state.")}</p>
      @else
        @if(progress.waiting() > 0 && progress.sampled() + progress.failed() == 0)
          <p class="empty" id="no-source">${Say.html("None has a current sample. Run <code>wakeline collect sql --from JDBC-URL</code>, of this version or later, for each cluster and database.")}</p>
        @endif
        <div class="scroll">
          <table>
            <thead><tr><th>${Say.text("Table")}</th><th>${Say.text("State")}</th><th>${Say.text("Last tried")}</th>@if(progress.failed() > 0)<th>${Say.text("Why")}</th>@endif</tr></thead>
            <tbody>
            @for(var table : progress.items())
              <tr>
                <td class="name"><a href="${TableSamplePage.href(table.urn()).toString()}">${table.urn().label()}</a></td>
                <td class="tight">@template.samplingState(table.state())</td>
                <td class="tight">@if(table.sampledAt() != null)@template.time(table.sampledAt())@endif</td>
                @if(progress.failed() > 0)<td>@if(table.failure() != null)${Say.told(table.failure())}@endif</td>@endif
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
        @template.pager(page.pager(progress))
      @endif
    </section>
  @endif
</div>
`)

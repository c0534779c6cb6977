@import dev.wakeline.collector.impact.Impact
@import dev.wakeline.collector.impact.WhatIf
@param ImpactPage page
!{var change = page.question().change();}
!{var answer = page.answer() == null ? null : page.answer().value();}
@template.layout(title = Say.text("What if · {0}", page.urn().name()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("What if <a href='{0}'>{1}</a> changes?", Href.dataset(page.urn()), page.urn().name())}</h1>
  @if(page.urn().isTable())<a class="aside" href="${CheckPage.near(page.urn()).toString()}">${Say.text("Check a whole script")}</a>@endif
  <p class="subtitle muted">${Say.text("Nothing is executed. Each job is judged by its last run.")}</p>
</header>
@if(answer != null)@template.workedOut(page.answer())@endif
<div class="stack">
  <section class="panel" id="question">
    <header>
      <nav class="choices" aria-label="${Say.text("Kind of change")}">
        @for(var kind : WhatIf.Change.values())
          <a href="${page.asking(kind).toString()}" aria-current="${kind == change ? "true" : null}">${ImpactPage.inWords(kind)}</a>
        @endfor
      </nav>
    </header>
    @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
    @if(change.needs("column") && page.columns().isEmpty())
      <p class="empty">${Say.text("Its columns are unknown: no run has reported them.")}</p>
    @elseif(change.needs("column") || change.needs("to"))
      <form class="controls" action="/impact">
        <input type="hidden" name="urn" value="${page.urn().toString()}">
        <input type="hidden" name="change" value="${change.lowerCase()}">
        @if(change == WhatIf.Change.ADD_COLUMN)
          <label>${Say.text("Column")} <input name="column" value="${page.given("column")}" required spellcheck="false"></label>
        @elseif(change.needs("column"))
          <label>${Say.text("Column")}
            <select name="column">
              @for(var column : page.columns())
                <option value="${column.name()}" selected="${page.chose("column", column)}">${column.name()}@if(page.urn().isTable()) · ${Words.excerpt(column.type(), 40)}@endif</option>
              @endfor
            </select>
          </label>
        @endif
        @if(change.needs("to"))<label>${Say.text("New name")} <input name="to" value="${page.given("to")}" required spellcheck="false"></label>@endif
        @if(change.needs("type"))<label>${Say.text("Type")} <input name="type" value="${page.given("type")}" placeholder="${Say.text("such as decimal(18,2)")}" required spellcheck="false"></label>@endif
        @if(change.placesAColumn())
          <label>${Say.text("After||position")}
<select name="after">
              @if(change == WhatIf.Change.ADD_COLUMN)<option value="">${Say.text("the last")}</option>@endif
              @for(var column : page.columns())
                @if(!column.partition())<option value="${column.name()}" selected="${page.chose("after", column)}">${column.name()}</option>@endif
              @endfor
            </select>
          </label>
          <label><input type="checkbox" name="first" value="true" checked="${page.given("first").equalsIgnoreCase("true")}"> ${Say.text("or first")}</label>
        @endif
        <button class="primary">${Say.text("Show who breaks")}</button>
      </form>
    @endif
    @if(answer != null)
      <p class="summary" id="summary">
        @template.state(answer.risk().lowerCase())
        @for(var difference : answer.differences())<code>${Say.told(difference.text())}</code>@endfor
        @if(answer.differences().isEmpty())<span>${Say.text("This changes nothing.")}</span>@endif
        <a class="aside" href="${page.csv().toString()}" download>${Say.text("Export CSV")}</a>
      </p>
    @endif
  </section>
  @if(answer != null)
    @if(answer.note() != null)<p class="note warn" id="unseen">${Say.told(answer.note())}</p>@endif
    @if(answer.truncated())<p class="note warn" id="truncated">${Say.text("The analysis reached its limits, so more jobs may break than are listed.")}</p>@endif
    @template.impactMetrics(answer.metrics())
    @for(var outcome : Impact.Outcome.values())
      !{var jobs = page.jobs().get(outcome);}
      <section class="panel" id="${outcome.lowerCase()}">
        <header><h2 class="sentence">${Say.told(outcome.inWords())}</h2><span class="muted">${Words.count(jobs.total(), "job")}</span></header>
        @if(jobs.total() == 0)
          <p class="empty">${Say.text("None among the jobs, views and recent queries that have been captured.")}</p>
        @else
          @template.impactJobs(jobs.items())
          @template.pager(jobs.pager())
        @endif
      </section>
    @endfor
  @endif
</div>
`)

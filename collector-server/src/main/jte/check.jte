@param CheckPage page
!{var report = page.report();}
@template.layout(title = Say.text("Check a script"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Check a script")}</h1>
  <p class="subtitle muted">${Say.html("Nothing is executed. In CI, <code>wakeline check migration.sql</code> gives the same answer.")}</p>
</header>
<div class="stack">
  <form class="panel" id="question" method="post" action="${CheckPage.PATH}">
    <%-- A browser drops the first line break, which would shift the lines of a script that begins with one. --%>
    <textarea name="script" rows="8" aria-label="${Say.text("Script")}" placeholder="ALTER TABLE ods.orders DROP COLUMN coupon_id;" translate="no" required spellcheck="false">${"\n" + page.script()}</textarea>
    <div class="controls">
      <label>${Say.text("Database")} <input name="database" value="${page.database()}" spellcheck="false"></label>
      <label>${Say.text("Cluster")} <input name="cluster" value="${page.cluster()}" spellcheck="false"></label>
      <button class="primary">${Say.text("Check||verb")}</button>
      @if(report != null)<span class="aside" id="verdict">${Say.html("The script is {0}", @`@template.state(report.verdict().lowerCase())`)}</span>@endif
    </div>
  </form>
  @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  @if(report != null)
    @if(report.truncated())<p class="note warn" id="truncated">${Say.text("The analysis reached its limits, so more jobs may break than are listed.")}</p>@endif
    @if(!report.unjudged().isEmpty())
      <section class="panel" id="unjudged">
        <header><h2>${Say.text("Not judged")}</h2><span class="muted">${Words.count(report.unjudged().size(), "statement")}</span></header>
        <ul class="entries">
          @for(var statement : report.unjudged())
            <li><span class="lead muted">${Say.text("Line {0}", statement.line())}</span> <code>${Words.excerpt(statement.text(), 300)}</code><div class="warn">${Say.told(statement.reason())}</div></li>
          @endfor
        </ul>
      </section>
    @endif
    @for(var statement : report.statements())
      <section class="panel statement">
        <header>
          <h2>${Say.text("Line {0}", statement.line())}</h2>
          @template.state(statement.risk().lowerCase())
          <code>${Words.excerpt(statement.text(), 300)}</code>
          @if(statement.superseded())<span class="tag">${Say.text("superseded later in the script")}</span>@endif
        </header>
        @for(var change : statement.changes())
          <p class="summary">
            <a href="${Href.dataset(change.urn()).toString()}">${change.urn().name()}</a>
            @for(var difference : change.differences())<code>${Say.told(difference.text())}</code>@endfor
          </p>
        @endfor
        @if(!statement.metrics().isEmpty())
          <p class="summary metrics-at-risk">
            <span>${Say.text("Metrics at risk")}</span>
            @for(var name : MetricPage.namesOf(statement.metrics()))<a href="${MetricPage.href(name).toString()}">${name}</a> @endfor
          </p>
        @endif
        @if(!statement.jobs().isEmpty())@template.impactJobs(statement.jobs())@endif
      </section>
    @endfor
  @endif
</div>
`)

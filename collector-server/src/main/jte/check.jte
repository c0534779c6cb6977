@param CheckPage page
!{var report = page.report();}
@template.layout(title = "Check a script", status = page.status(), content = @`
<header class="heading">
  <h1>Check a script</h1>
  <p class="subtitle muted">Nothing is executed. In CI, <code>wakeline check migration.sql</code> gives the same answer.</p>
</header>
<div class="stack">
  <form class="panel" id="question" method="post" action="${CheckPage.PATH}">
    <%-- A browser drops the first line break, which would shift the lines of a script that begins with one. --%>
    <textarea name="script" rows="8" aria-label="Script" placeholder="ALTER TABLE ods.orders DROP COLUMN coupon_id;" required spellcheck="false">${"\n" + page.script()}</textarea>
    <div class="controls">
      <label>Database <input name="database" value="${page.database()}" spellcheck="false"></label>
      <label>Cluster <input name="cluster" value="${page.cluster()}" spellcheck="false"></label>
      <button class="primary">Check</button>
      @if(report != null)<span class="aside" id="verdict">The script is @template.state(report.verdict().lowerCase())</span>@endif
    </div>
  </form>
  @if(page.refusal() != null)<p class="note bad" role="alert">${page.refusal()}</p>@endif
  @if(report != null)
    @if(report.truncated())<p class="note warn" id="truncated">The analysis reached its limits, so more jobs may break than are listed.</p>@endif
    @if(!report.unjudged().isEmpty())
      <section class="panel" id="unjudged">
        <header><h2>Not judged</h2><span class="muted">${Words.count(report.unjudged().size(), "statement")}</span></header>
        <ul class="entries">
          @for(var statement : report.unjudged())
            <li><span class="lead muted">Line ${statement.line()}</span> <code>${Words.excerpt(statement.text(), 300)}</code><div class="warn">${statement.reason()}</div></li>
          @endfor
        </ul>
      </section>
    @endif
    @for(var statement : report.statements())
      <section class="panel statement">
        <header>
          <h2>Line ${statement.line()}</h2>
          @template.state(statement.risk().lowerCase())
          <code>${Words.excerpt(statement.text(), 300)}</code>
          @if(statement.superseded())<span class="tag">superseded later in the script</span>@endif
        </header>
        @for(var change : statement.changes())
          <p class="summary">
            <a href="${Href.dataset(change.urn()).toString()}">${change.urn().name()}</a>
            @for(var difference : change.differences())<code>${difference.text()}</code>@endfor
          </p>
        @endfor
        @if(!statement.jobs().isEmpty())@template.impactJobs(statement.jobs())@endif
      </section>
    @endfor
  @endif
</div>
`)

@param CoveragePage page
!{var report = page.report();}
!{var count = report.applications();}
@template.layout(title = "Coverage", status = page.status(), content = @`
<header class="heading">
  <h1>Coverage</h1>
  <a href="/coverage?yesterday=true">Yesterday</a>
  <a href="${DeclarationsPage.PATH}">Declared lineage</a>
  <a href="${IdentityPage.PATH}">Identity rules</a>
  @template.periodForm(Href.to("/coverage"), report.period())
  <p class="subtitle">How much of ${report.period().from().toString()} to ${report.period().to().toString()}, ${report.billing().timeZone().getId()}, was captured.</p>
</header>
<dl class="facts">
  @if(report.yarnWasRead())
    <div><dt>Applications seen</dt><dd><a href="${ApplicationsPage.in(report.period()).toString()}">${Words.number(count.seen())}</a></dd></div>
    @template.fact("Linked to runs", Words.number(count.linked()))
    @template.fact("Cost seen", Money.inWords(report.total(), report.billing()))
    @template.fact(label = "Cost linked", value = Money.inWords(report.linked(), report.billing()) + (report.total().nothing() ? "" : ", " + Money.percent(report.linked(), report.total())))
  @else
    <div><dt>Applications seen</dt><dd>@template.known(null)</dd></div>
  @endif
  @template.fact("Events dropped", Words.number(report.eventsLost()))
  <div><dt>Dead letters</dt><dd><a href="/sources#dead-letters">${Words.number(report.deadLetters())}</a></dd></div>
</dl>
<p class="${report.findings().isEmpty() ? "note" : "note warn"}" id="findings">${report.findings().isEmpty() ? "Nothing is known to be missing." : String.join(" ", report.findings())}</p>
@for(var site : report.sitesInDoubt())@template.heldListing(site)@endfor
<div class="stack">
  @template.coverageOfYarn(page)
  @if(!report.doubtedDeclarations().isEmpty())
    <section class="panel" id="doubted">
      <header><h2>Declarations in doubt</h2><span class="aside muted">as they stand now</span></header>
      @template.declarationRows(report.doubtedDeclarations())
    </section>
  @endif
  @template.drift(report.drift())
  @template.coverageOfSources(report)
</div>
`)

@param DeclarationsPage page
@template.layout(title = "Declared lineage", status = page.status(), content = @`
<header class="heading">
  <h1>Declared lineage</h1>
  <a href="${DeclarationPage.newScript().toString()}">Declare a script</a>
  <a href="${DeclarationPage.newReport().toString()}">Declare a report</a>
  <p class="subtitle muted">What nothing observes, as people have told it. For many at once, use <code>wakeline declarations apply FILE</code>.</p>
</header>
<section class="panel" id="declarations">
  <header>
    <h2>${page.onlyDoubted() ? "In doubt" : "Scripts and reports"}</h2>
    <a class="aside" href="${page.onlyDoubted() ? DeclarationsPage.PATH : DeclarationsPage.doubted().toString()}">${page.onlyDoubted() ? "Show all" : "Only those in doubt"}</a>
  </header>
  @if(page.declarations().isEmpty())
    <p class="empty">${page.onlyDoubted() ? "Nothing speaks against any declaration." : "Nothing is declared."}</p>
  @else
    @template.declarationRows(page.declarations())
  @endif
  @template.pager(page.pager())
</section>
`)

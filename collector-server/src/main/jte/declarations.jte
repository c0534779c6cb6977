@param DeclarationsPage page
@template.layout(title = Say.text("Declared lineage"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Declared lineage")}</h1>
  @if(Visit.mayEdit())
    <a href="${DeclarationPage.newScript().toString()}">${Say.text("Declare a script")}</a>
    <a href="${DeclarationPage.newReport().toString()}">${Say.text("Declare a report")}</a>
  @endif
  <p class="subtitle muted">${Say.html("What nothing observes, as people have told it. For many at once, use <code>wakeline declarations apply FILE</code>.")}</p>
</header>
<section class="panel" id="declarations">
  <header>
    <h2>${page.onlyDoubted() ? Say.text("In doubt") : Say.text("Scripts and reports")}</h2>
    <a class="aside" href="${page.onlyDoubted() ? DeclarationsPage.PATH : DeclarationsPage.doubted().toString()}">${page.onlyDoubted() ? Say.text("Show all") : Say.text("Only those in doubt")}</a>
  </header>
  @if(page.declarations().isEmpty())
    <p class="empty">
      ${page.onlyDoubted() ? Say.text("Nothing speaks against any declaration.") : Say.text("Nothing is declared.")}
      @if(!page.onlyDoubted() && Visit.mayEdit())${Say.text("Declare a script that no hook sees, or a report that reads the warehouse, and it joins the lineage.")}@endif
    </p>
  @else
    @template.declarationRows(page.declarations())
  @endif
  @template.pager(page.pager())
</section>
`)

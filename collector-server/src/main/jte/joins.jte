@param JoinsPage page
!{var title = Say.text("Joins of {0}", page.urn().label());}
@template.layout(title = title, content = @`
<header class="heading">
  <h1>${title}</h1>
  @if(Visit.mayEdit())<a class="aside action" href="${ModelFormPage.startingFrom(page.urn()).toString()}">${Say.text("Start a model from this table")}</a>@endif
</header>
<section class="panel" id="joins">
  <header><h2>${Say.text("Joins")}</h2><span class="muted">${Say.text("that successful runs have used")}</span></header>
  @if(page.joins().size() == dev.wakeline.collector.models.Joins.MAX_OF_A_TABLE)<p class="note">${Say.text("Only the {0} most used joins are shown.", page.joins().size())}</p>@endif
  @template.joinList(page.joins(), page.counting())
</section>
`)

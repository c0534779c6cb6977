@param ModelsPage page
@template.layout(title = Say.text("Models"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Models")}</h1>
  @if(Visit.mayEdit())<a class="aside action primary" href="${ModelFormPage.PATH}">${Say.text("New model")}</a>@endif
  <p class="subtitle muted">${Say.text("A model is a picture of one subject's tables, with the joins that runs really use.")}</p>
</header>
@if(page.models().isEmpty())
  <section class="panel blank">
    <h2>${Say.text("No models yet")}</h2>
    <p>${Say.text("Name a subject, such as orders, and choose its main table. Wakeline suggests the tables that runs join to it, and draws the lines.")}</p>
    <p>@if(Visit.mayEdit())<a href="${ModelFormPage.PATH}">${Say.text("Make the first model")}</a>@else${Say.text("An editor can make one.")}@endif</p>
  </section>
@else
  <ul class="model-tiles" id="models">
    @for(var model : page.models())
      <li class="panel">
        <h2><a href="${ModelPage.href(model.name()).toString()}">${model.name()}</a></h2>
        <p class="muted">${Markdown.excerpt(model.description(), 160)}</p>
        <div class="meta"><span>${Words.count(model.tables(), "table")}</span><span>${model.editedBy()}</span>@template.time(model.editedAt())</div>
      </li>
    @endfor
  </ul>
@endif
`)

@import dev.wakeline.collector.models.ModelView
@param ModelPage page
!{var model = page.model();}
@template.layout(title = model.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${model.name()}</h1>
  <span class="muted small">${Say.html("Last edited by {0}, {1}", model.editedBy(), @`@template.time(model.editedAt())`)}</span>
  @if(Visit.mayEdit())<a class="aside action" href="${ModelFormPage.href(model.name()).toString()}">${Say.text("Edit")}</a>@endif
</header>
@if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  @if(!model.description().isEmpty())<div class="model-about" id="description">${Markdown.html(model.description())}</div>@endif
  @if(!model.tables().isEmpty())@template.modelPicture(model)@endif
  <div class="split with-facts">
    <section class="panel" id="joins">
      <header><h2>${Say.text("Joins")}</h2><span class="muted">${Say.text("that successful runs have used")}</span></header>
      @if(model.moreJoins())<p class="note">${Say.text("Only the {0} most used joins are shown.", ModelView.MAX_JOINS)}</p>@endif
      @template.joinList(model.joins(), page.counting())
    </section>
    @template.modelTables(page)
  </div>
</div>
<script defer src="/assets/dagre.min.js"></script>
<script type="module" src="/assets/model.js"></script>
`)

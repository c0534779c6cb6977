@import dev.wakeline.collector.models.Model
@import dev.wakeline.collector.models.ModelEditor
@param ModelFormPage page
!{var stored = page.stored();}
!{var title = stored == null ? Say.text("New model") : Say.text("Edit the model {0}", stored.name());}
@template.layout(title = title, content = @`
<header class="heading"><h1>${title}</h1></header>
@if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="split with-aside">
  <form class="panel model-form" method="post" action="${ModelFormPage.PATH}">
    @if(stored != null)
      <input type="hidden" name="id" value="${stored.id()}">
      <input type="hidden" name="revision" value="${page.revision()}">
    @endif
    <label>${Say.text("Name")}<input name="name" value="${page.text().name()}" maxlength="${ModelEditor.MAX_NAME_LENGTH}" required></label>
    <label>${Say.text("Description")}<textarea name="description" rows="9">${"\n" + page.text().description()}</textarea><small>${Say.text("What a newcomer should know of the subject, in Markdown.")}</small></label>
    @if(stored == null)
      <label>${Say.text("Tables")}<textarea name="tables" rows="4" spellcheck="false" placeholder="${Say.text("database.table")}">${"\n" + page.tables()}</textarea><small>${Say.text("One a line, and at most {0}. The main table is enough: the model's page suggests the others.", Model.MAX_TABLES)}</small></label>
    @endif
    <div class="controls">
      <button class="primary">${Say.text("Save")}</button>
      <a href="${stored == null ? ModelsPage.PATH : ModelPage.href(stored.name()).toString()}">${Say.text("Cancel")}</a>
    </div>
  </form>
  @if(stored != null)
    <div class="stack">
      @if(page.overtaken())
        <section class="panel" id="theirs">
          <header><h2>${Say.text("As it is saved now")}</h2><span class="muted">${stored.name()}</span></header>
          <pre>${stored.description()}</pre>
        </section>
      @endif
      <details class="panel model-delete">
        <summary>${Say.text("Delete this model")}</summary>
        <form method="post" action="${ModelFormPage.DELETE}">
          <p>${Say.text("Its description and its choice of tables are lost. The tables and their joins stay.")}</p>
          <button name="id" value="${stored.id()}">${Say.text("Delete")}</button>
        </form>
      </details>
    </div>
  @endif
</div>
`)

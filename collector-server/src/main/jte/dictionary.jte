@param DictionaryPage page
@template.layout(title = Say.text("Dictionary"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Dictionary")}</h1>
  <p class="subtitle muted">${Say.html("What people have written of tables and columns. <a href='{0}'>See what still lacks a description.</a>", CommentsPage.PATH)}</p>
</header>
<div class="split with-facts">
  <section class="panel" id="edits">
    <header><h2>${Say.text("Recent edits")}</h2></header>
    @if(page.edits().isEmpty())
      <p class="empty">${Say.text("Nothing is written yet. Editors describe a table and its columns on its page, or import a spreadsheet.")}</p>
    @else
      <ul class="entries">@for(var edit : page.edits())@template.noteEdit(edit, false)@endfor</ul>
      @template.pager(page.pager())
    @endif
  </section>
  <div class="stack">
    <section class="panel" id="tags">
      <header><h2>${Say.text("Tags")}</h2></header>
      @if(page.tags().isEmpty())
        <p class="empty">${Say.text("No table or column has a tag yet.")}</p>
      @else
        <div class="written">@template.tagLinks(page.tags())</div>
      @endif
    </section>
    @if(Visit.mayEdit())
      <section class="panel" id="import">
        <header><h2>${Say.text("Import")}</h2><a class="aside" href="${ImportPage.PATH}">${Say.text("What the file holds")}</a></header>
        @template.importForm(ImportPage.withoutFile(null))
      </section>
    @endif
    <section class="panel" id="export">
      <header><h2>${Say.text("Export")}</h2></header>
      @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
      <form class="note-form" action="${DictionaryPage.EXPORT}">
        <div class="note-field">
          <label for="database">${Say.text("Database")}</label>
          <input id="database" name="database" value="${page.database()}" aria-describedby="database-hint">
          <span class="aside-note" id="database-hint">${Say.text("With a database, each of its columns gets a row to fill in. Without one, you get all that is written.")}</span>
        </div>
        <div class="controls"><button>${Say.text("Export CSV")}</button></div>
      </form>
    </section>
  </div>
</div>
`)

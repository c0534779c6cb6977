@param NotePage page
!{var links = page.links();}
!{var overtaken = page.overtakenBy();}
!{var preview = page.preview();}
@template.layout(title = Say.text("Describe {0}", links.label()), content = @`
<header class="heading">
  <h1>${Say.text("Describe {0}", links.label())}</h1>
  @if(!page.type().isEmpty())<code class="muted">${page.type()}</code>@endif
  <a class="aside" href="${links.history().toString()}">${Say.text("History of edits")}</a>
</header>
@if(overtaken != null)
  <p class="note warn" id="conflict" role="alert">${Say.html("{0} edited this at {1}, while you had it open. Yours is not saved yet. Compare the two, and save again.", overtaken.author(), @`@template.time(overtaken.time())`)}</p>
@endif
@if(page.refusal() != null)<p class="note bad" id="refusal" role="alert">${Say.told(page.refusal())}</p>@endif
@if(page.restoring() != null)<p class="note" id="restoring">${Say.text("The form holds an earlier text. Save to restore it.")}</p>@endif
<div class="split even">
  <form class="panel note-form" id="note" method="post" action="${links.edit().toString()}">
    <input type="hidden" name="version" value="${page.saved().version()}">
    @if(page.restoring() != null)<input type="hidden" name="restore" value="${page.restoring()}">@endif
    @for(var box : page.boxes())@template.noteField(box, page)@endfor
    <div class="controls">
      <button class="primary" name="action" value="save">${Say.text("Save")}</button>
      @if(page.nextColumn() != null)<button name="action" value="next" title="${page.nextColumn()}">${Say.text("Save, and on to the next column")}</button>@endif
      <button name="action" value="preview" id="preview-button">${Say.text("Preview")}</button>
      <a href="${links.shown()}">${Say.text("Cancel")}</a>
    </div>
  </form>
  <div class="stack">
    <section class="panel" id="preview">
      <header><h2>${Say.text("Preview")}</h2></header>
      @if(overtaken != null)<p class="note warn">${Say.text("{0} has saved this note since you opened it.", overtaken.author())}</p>@endif
      @if(preview == null)
        <p class="empty bad">${Say.told(page.refusal())}</p>
      @elseif(preview.description() == null && preview.grain() == null && preview.tags().isEmpty() && preview.values().isEmpty())
        <p class="empty">${Say.text("What you write appears here.")}</p>
      @elseif(links.column() == null)
        <div class="written">@template.datasetNote(preview.description(), preview.grain(), preview.tags())</div>
      @else
        <div class="written">@template.columnNote(null, preview)</div>
      @endif
    </section>
    @if(page.comment() != null)
      <section class="panel" id="comment">
        <header><h2>${Say.text("The source's comment")}</h2><span class="muted">${Say.text("It stays, beside what you write.")}</span></header>
        <p class="written">${page.comment()}</p>
      </section>
    @endif
    @if(page.saved().inheritedText() != null || page.saved().inheritedValues() != null)
      <section class="panel" id="inherited">
        <header><h2>${Say.text("From upstream")}</h2><span class="muted">${Say.text("It is shown until this column has its own.")}</span></header>
        <div class="written">@template.columnNote(null, page.saved().onlyInherited())</div>
      </section>
    @endif
  </div>
</div>
<script type="module" src="/assets/note.js"></script>
`)

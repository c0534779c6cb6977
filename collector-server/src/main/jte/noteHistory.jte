@param RevisionsPage page
!{var links = page.links();}
@template.layout(title = Say.text("Edits of {0}", links.label()), content = @`
<header class="heading">
  <h1>${Say.text("Edits of {0}", links.label())}</h1>
  <span class="aside note-links">
    @if(links.column() != null)<a href="${links.onColumn(null).history().toString()}">${Say.text("All edits of the table")}</a>@endif
    <a href="${links.export().toString()}" download>${Say.text("Export CSV")}</a>
  </span>
</header>
<section class="panel" id="edits" aria-label="${Say.text("History of edits")}">
  @if(page.edits().isEmpty())
    <p class="empty">${Say.html("Nothing has been written of it yet. Editors do that on <a href='{0}'>its page</a>.", links.shown())}</p>
  @else
    <ul class="entries">@for(var edit : page.edits())@template.noteEdit(edit, true)@endfor</ul>
    @template.pager(page.pager())
  @endif
</section>
`)

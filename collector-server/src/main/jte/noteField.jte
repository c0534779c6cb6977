@import dev.wakeline.collector.dictionary.Part
@param NotePage.Box box
@param NotePage page
!{String name = box.part().lowerCase();}
<div class="note-field">
  <label for="${name}">${NoteLinks.nameOf(box.part())}</label>
  <input type="hidden" name="was-${name}" value="${box.saved()}">
  @if(box.clashes())
    <div class="saved-meanwhile" id="their-${name}">
      <span class="aside-note">${Say.text("Saved now. Yours, below, would replace it.")}</span>
      <pre>${box.saved().isEmpty() ? Say.text("(empty)") : box.saved()}</pre>
    </div>
  @endif
  @if(box.part() == Part.DESCRIPTION)
    <textarea id="${name}" name="${name}" rows="${page.links().column() == null ? 12 : 6}" aria-describedby="${name}-hint" autofocus>${box.typed()}</textarea>
    <span class="aside-note" id="${name}-hint">${Say.html("Markdown: <code>**bold**</code>, <code>- lists</code>, <code>[links](https://…)</code>, tables and code.")}</span>
  @elseif(box.part() == Part.VALUES)
    <textarea id="${name}" name="${name}" rows="5" aria-describedby="${name}-hint">${box.typed()}</textarea>
    <span class="aside-note" id="${name}-hint">${Say.html("One on each line, as in <code>1 = paid</code>.")}</span>
  @elseif(box.part() == Part.GRAIN)
    <input id="${name}" name="${name}" value="${box.typed()}" aria-describedby="${name}-hint" autocomplete="off">
    <span class="aside-note" id="${name}-hint">${Say.text("One row per what? For example: order and day.")}</span>
  @else
    <input id="${name}" name="${name}" value="${box.typed()}" aria-describedby="${name}-hint" autocomplete="off">
    <span class="aside-note" id="${name}-hint">${Say.text("With commas between them.")}</span>
    @if(!page.usualTags().isEmpty())
      <div class="tag-links" id="usual-tags" role="group" aria-label="${Say.text("Tags in use")}" hidden>@for(String tag : page.usualTags())<button type="button" class="tag">${tag}</button>@endfor</div>
    @endif
  @endif
</div>

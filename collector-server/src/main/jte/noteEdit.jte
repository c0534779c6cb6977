@import dev.wakeline.collector.dictionary.Signature.Means
@param dev.wakeline.collector.dictionary.Revision edit
@param boolean whole
!{var links = NoteLinks.of(edit);}
<li>
  <div class="edit-head">
    <a href="${whole ? links.shown() : links.history().toString()}">${whole && edit.column() != null ? edit.column() : links.label()}</a>
    <span class="tag">${NoteLinks.nameOf(edit.part())}</span>
    <span class="meta aside">
      @if(edit.means() == Means.IMPORT)<span>${Say.text("imported")}</span>@elseif(edit.means() == Means.RESTORE)<span>${Say.text("restored")}</span>@endif
      <span>${edit.author()}</span>
      @template.time(edit.time())
    </span>
  </div>
  @if(whole)
    <div class="edit-texts">
      <div>
        <span class="meta">${Say.text("Before||an edit")}@if(Visit.mayEdit()) <a href="${links.edit().with("restore", edit.id()).toString()}" rel="nofollow">${Say.text("Restore")}</a>@endif</span>
        @if(edit.before().isEmpty())<p class="unknown">${Say.text("(empty)")}</p>@else<pre>${edit.before()}</pre>@endif
      </div>
      <div>
        <span class="meta">${Say.text("After||an edit")}</span>
        @if(edit.after().isEmpty())<p class="unknown">${Say.text("(empty)")}</p>@else<pre>${edit.after()}</pre>@endif
      </div>
    </div>
  @elseif(edit.after().isEmpty())
    <p class="unknown">${Say.text("cleared")}</p>
  @else
    <p class="muted">${edit.part() == dev.wakeline.collector.dictionary.Part.DESCRIPTION ? Markdown.excerpt(edit.after(), 140) : Words.excerpt(edit.after().replace("\n", "; "), 140)}</p>
  @endif
</li>

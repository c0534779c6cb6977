@param String comment
@param dev.wakeline.collector.dictionary.NoteView note
!{var text = note.inheritedText();}
!{var values = note.inheritedValues();}
!{boolean oneOrigin = text != null && values != null && text.origin().equals(values.origin());}
@if(comment != null && note.description() == null)<div>${comment}</div>
@elseif(comment != null)<div class="source-comment" title="${Say.text("The source's comment")}">${comment}</div>
@endif
@if(note.description() != null)${Markdown.html(note.description())}@endif
@if(text != null)
  <div class="inherited">
    @if(text.comment())<div>${text.text()}</div>@else${Markdown.html(text.text())}@endif
    @if(oneOrigin)@template.valueMeanings(values.values())@endif
    @template.noteOrigin(text.origin())
  </div>
@endif
@if(values != null && !oneOrigin)
  <div class="inherited">@template.valueMeanings(values.values())@template.noteOrigin(values.origin())</div>
@endif
@template.valueMeanings(note.values())@template.tagLinks(note.tags())

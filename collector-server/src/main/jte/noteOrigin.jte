@param dev.wakeline.collector.dictionary.NoteView.Origin origin
!{var links = NoteLinks.of(origin);}
<p class="origin">@if(origin.hops() == 1)${Say.html("From <a href='{0}'>{1}</a>, of which it is a copy", links.shown(), links.label())}@else${Say.html("From <a href='{0}'>{1}</a>, of which it is a copy through {2} hops", links.shown(), links.label(), origin.hops())}@endif</p>

@param dev.wakeline.collector.dictionary.NoteView.Origin origin
!{var links = NoteLinks.of(origin);}
<p class="origin">@if(origin.hops() == 1)${Say.html("Inherited from <a href='{0}'>{1}</a>", links.shown(), links.label())}@else${Say.html("Inherited from <a href='{0}'>{1}</a>, {2} hops upstream", links.shown(), links.label(), origin.hops())}@endif</p>

@import dev.wakeline.collector.columns.Passage
@import dev.wakeline.collector.labels.Label
@import dev.wakeline.collector.labels.LabelTag
@param LabelTag label
@param Href href
!{var name = LabelWords.dataClass(label.dataClass());}
<a class="tag sensitive ${label.state().lowerCase()}" href="${href.toString()}" title="${Say.text("Sensitive label: {0}", LabelWords.state(label.state()))}">@if(label.state() == Label.State.POSSIBLE)${Say.text("may hold {0}", name)}@else${name}@if(label.state() == Label.State.SUSPECTED)?@endif@if(label.form() == Passage.HASHED) · ${LabelWords.passage(label.form())}@endif@endif</a>

@param dev.wakeline.collector.sensitive.JobUse use
<td class="tight ${use.passage().carriesValues() ? "" : "muted"}">${LabelWords.passage(use.passage())}</td>
<td class="name">@if(use.passage().carriesValues())@template.placeLink(use.into())@else<a href="${Href.dataset(use.into().urn()).toString()}">${use.into().label()}</a>@endif</td>
<td class="name">@template.jobOfUse(use)</td>
<td class="muted tight">@if(use.lastAt() != null)@template.day(use.lastAt())@endif</td>

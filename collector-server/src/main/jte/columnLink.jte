@param Href href
@param String dataset
@param String column
!{var shown = Words.endOfPath(dataset);}
<a href="${href.toString()}" title="${shown.equals(dataset) ? null : dataset}"><span class="muted">${shown}${dataset.contains("/") ? " " : "."}</span><wbr>${column}</a>

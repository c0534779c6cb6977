@param Href href
@param String dataset
@param String column
<a href="${href.toString()}"><span class="muted">${dataset}${dataset.contains("/") ? " " : "."}</span><wbr>${column}</a>

@param Href href
@param String dataset
@param String column
<a href="${href.toString()}"><span class="muted">${dataset}.</span><wbr>${column}</a>

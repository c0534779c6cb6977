@param String link
@param String text = Say.text("Open in the scheduler")
@if(link != null)<a href="${link}" rel="external noreferrer">${text} ↗</a>@endif

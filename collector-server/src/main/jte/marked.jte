@import dev.wakeline.collector.search.Excerpt
@param Excerpt excerpt
@for(var piece : excerpt.pieces())@if(piece.matched())<mark>${piece.text()}</mark>@else${piece.text()}@endif@endfor
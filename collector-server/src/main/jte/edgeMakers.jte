@param dev.wakeline.collector.lineage.LineageGraph.Link edge
!{var makers = Arrows.makers(edge.jobs());}
@for(var maker : makers)${maker.equals(makers.get(0)) ? "" : ", "}@if(maker.href() == null)${maker.label()}@else<a href="${maker.href()}">${maker.label()}</a>@endif@endfor

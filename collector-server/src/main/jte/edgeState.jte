@import dev.wakeline.collector.lineage.EdgeState
@param dev.wakeline.collector.lineage.LineageGraph.Link edge
@if(edge.state() != EdgeState.CURRENT)<span class="state ${edge.state().lowerCase()}">${Say.told(edge.state().inWords())}</span>@endif
@if(edge.note() != null)<span>${Say.told(edge.note())}</span>@endif

@param dev.wakeline.collector.flows.NodeView node
@param String cluster
@for(int level = 0; level < node.depth(); level++)<span class="indent"></span>@endfor@if(node.job() != null)<a href="${Href.job(node.job()).toString()}">${node.name()}</a>@else${node.name()} @if(node.subFlow() == null)<span class="tag">${Say.text("sub-flow")}</span>@else<a class="tag" href="${Href.flow(node.subFlow(), cluster).toString()}">${Say.text("sub-flow")}</a>@endif@endif

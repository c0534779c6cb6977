@param dev.wakeline.collector.lineage.LineageGraph.Link edge
@if(edge.declared())
  <span class="tag" title="${Say.text("No captured job makes this edge now")}">${Say.text("declared only")}</span>
@elseif(edge.lastRunId() == null)
  <span class="muted" title="${Say.text("When the inventory read the view's text")}">@template.time(edge.lastSeen())</span>
@else
  <a class="muted" href="${Href.run(edge.lastRunId()).toString()}" title="${Say.text("The last run that used this edge")}">@template.time(edge.lastSeen())</a>
@endif

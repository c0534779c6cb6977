@import dev.wakeline.collector.lineage.EdgeState
@param LineagePanel lineage
!{var graph = lineage.graph();}
<section class="panel" id="lineage">
  <header>
    <h2>Lineage</h2>
    <span class="muted">${Words.count(graph.nodes().size(), "dataset")}, ${Words.count(graph.edges().size(), "edge")}@if(lineage.query().asOf() != null), as of @template.time(lineage.query().asOf())@endif</span>
    @template.lineageControls(lineage)
  </header>
  @if(graph.truncated())
    <p class="note warn" id="cut">Cut at ${Words.count(graph.nodes().size(), "dataset")}.
      Not shown: ${Words.count(lineage.omittedEdges(), "edge")} to further datasets, and whatever lies beyond those.
      @if(lineage.higherLimit().isPresent())
        <a href="${lineage.href(lineage.root()).with("limit", lineage.higherLimit().get()).toString()}">List up to ${Words.count(lineage.higherLimit().get(), "dataset")}</a>
      @endif
    </p>
  @endif
  @if(graph.edges().isEmpty())
    @if(!graph.truncated())
      <p class="empty">No edge matches. One appears when a captured run reads one dataset and writes another.
        @if(!lineage.query().past())
          <a href="${lineage.href(lineage.root()).with("past", true).toString()}">Look for past edges</a>
        @endif
      </p>
    @endif
  @else
    <div class="lineage">
      @if(lineage.drawable())
        <div class="drawing">
          <div id="graph" role="img" aria-label="The lineage graph. The list of edges holds the same." data-drawing="${lineage.drawingJson()}"></div>
          <div class="drawing-bar">
            @if(lineage.query().past())
              <span class="key current">current</span><span class="key attempted">attempted</span><span class="key ended">ended</span>
            @endif
            <span id="graph-hint"></span>
            <button id="zoom-out" aria-label="Zoom out">−</button>
            <button id="zoom-in" aria-label="Zoom in">+</button>
            <button id="zoom-fit">Fit</button>
          </div>
        </div>
        <script defer src="/assets/cytoscape.min.js"></script>
        <script defer src="/assets/dagre.min.js"></script>
        <script type="module" src="/assets/lineage.js"></script>
      @else
        <p class="note">This is too much to draw, so it is only listed.</p>
      @endif
      <ul class="entries scroll" id="edges" aria-label="Edges">
        @for(var edge : lineage.edges())
          !{var from = lineage.node(edge.fromId());}
          !{var to = lineage.node(edge.toId());}
          <li>
            <div class="edge"><a href="${lineage.href(from).toString()}" title="${from.urn().toString()}">${lineage.name(from)}</a> <span class="muted" role="img" aria-label="feeds">→</span> <a href="${lineage.href(to).toString()}" title="${to.urn().toString()}">${lineage.name(to)}</a></div>
            <div class="meta">
              @if(edge.state() != EdgeState.CURRENT)@template.state(edge.state().lowerCase())@endif
              <span>${LineagePanel.makers(edge)}</span>
              <a class="muted" href="${Href.run(edge.lastRunId()).toString()}" title="The last run that used this edge">@template.time(edge.lastSeen())</a>
            </div>
          </li>
        @endfor
      </ul>
    </div>
  @endif
</section>

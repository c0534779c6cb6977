@import dev.wakeline.collector.lineage.EdgeState
@import dev.wakeline.collector.lineage.Job
@param LineagePanel lineage
!{var controls = lineage.controls();}
!{var graph = lineage.graph();}
<section class="panel" id="lineage">
  <header>
    <h2>Lineage</h2>
    <span class="muted">${Words.count(graph.nodes().size(), "dataset")}, ${Words.count(graph.edges().size(), "edge")}@if(controls.query().asOf() != null), as of @template.time(controls.query().asOf())@endif</span>
    @template.walkControls(controls)
  </header>
  @if(graph.truncated())
    <p class="note warn" id="cut">Cut at ${Words.count(graph.nodes().size(), "dataset")}.
      Not shown: ${Words.count(lineage.omittedEdges(), "edge")} to further datasets, and whatever lies beyond those.
      @if(lineage.higherLimit().isPresent())
        <a href="${controls.page().with("limit", lineage.higherLimit().get()).toString()}">List up to ${Words.count(lineage.higherLimit().get(), "dataset")}</a>
      @endif
    </p>
  @endif
  @if(graph.hidden() > 0)
    <p class="note" id="hidden">Not shown: ${Words.count(graph.hidden(), "edge")} of jobs that are stale, ran only once, or were removed from the scheduler.
      <a href="${controls.page().with("past", true).toString()}">Show past edges</a>
    </p>
  @endif
  @if(graph.edges().isEmpty())
    @if(!graph.truncated() && graph.hidden() == 0)
      <p class="empty">No edge matches. One appears when a captured run reads one dataset and writes another.
        @if(!controls.query().past())
          <a href="${controls.page().with("past", true).toString()}">Look for past edges</a>
        @endif
      </p>
    @endif
  @else
    <div class="lineage">
      @template.drawing(lineage.drawing(), "The lineage graph. The list of edges holds the same.")
      <ul class="entries scroll" id="edges" aria-label="Edges">
        @for(var edge : lineage.edges())
          !{var from = lineage.node(edge.fromId());}
          !{var to = lineage.node(edge.toId());}
          <li>
            <div class="edge"><a href="${lineage.href(from).toString()}" title="${from.urn().toString()}">${controls.name(from.urn())}</a> <span class="muted" role="img" aria-label="feeds">→</span> <a href="${lineage.href(to).toString()}" title="${to.urn().toString()}">${controls.name(to.urn())}</a></div>
            <div class="meta">
              @if(edge.state() != EdgeState.CURRENT)<span class="state ${edge.state().lowerCase()}">${edge.state().inWords()}</span>@endif
              !{var makers = LineagePanel.makers(edge);}
              <span>@for(var job : makers)${job.equals(makers.get(0)) ? "" : ", "}@if(job.kind() == Job.Kind.NAMED)<a class="muted" href="${Href.job(job.name()).toString()}">${job.label()}</a>@else${job.label()}@endif@endfor</span>
              @if(edge.declared())
                <span class="tag" title="No captured job makes this edge now">declared only</span>
              @elseif(edge.lastRunId() == null)
                <span class="muted" title="When the inventory read the view's text">@template.time(edge.lastSeen())</span>
              @else
                <a class="muted" href="${Href.run(edge.lastRunId()).toString()}" title="The last run that used this edge">@template.time(edge.lastSeen())</a>
              @endif
            </div>
            @if(edge.note() != null)<div class="meta">${edge.note()}</div>@endif
          </li>
        @endfor
      </ul>
    </div>
  @endif
</section>

@import dev.wakeline.collector.lineage.Direction
@param ColumnPanel panel
!{var controls = panel.controls();}
!{var trace = panel.trace();}
<section class="panel" id="trace">
  <header>
    <h2>Column <code>${panel.root().column()}</code></h2>
    @if(panel.root().missing())<span class="tag warn">not in the schema</span>@endif
    @if(controls.query().asOf() != null)<span class="muted">as of @template.time(controls.query().asOf())</span>@endif
    <a href="${controls.page().toString()}">Show the whole ${controls.root().urn().isPath() ? "folder" : "table"}</a>
    @template.walkControls(controls)
  </header>
  @if(trace.truncated())
    !{var higher = controls.limitFor(trace.nodes().size());}
    <p class="note warn" id="cut">Cut at ${Words.count(trace.nodes().size(), "column")}.
      @if(higher.isPresent())
        <a href="${panel.href(panel.root()).with("limit", higher.get()).toString()}">List up to ${Words.count(higher.get(), "column")}</a>
      @endif
    </p>
  @endif
  @if(panel.endsAtDepth())
    <p class="note" id="deeper">The trace stops after ${Words.count(controls.query().depth(), "hop")}. A greater depth may show more.</p>
  @endif
  @if(!trace.edges().isEmpty())
    @template.drawing(panel.drawing(), "The column's trace. The tables below hold the same.")
  @endif
  @if(panel.goes(Direction.UP))
    @template.columnHops(panel, Direction.UP)
  @endif
  @if(panel.goes(Direction.DOWN))
    @template.columnHops(panel, Direction.DOWN)
  @endif
  @if(!trace.indirectUses().isEmpty())
    <div id="indirect">
      <h3>Where it filters, joins, groups or sorts <span class="muted">Its values do not flow on, but these jobs need it.</span></h3>
      <div class="scroll tall" tabindex="0" role="group" aria-label="Indirect uses">
        <table class="hops">
          <thead><tr><th>Column</th><th>Clause</th><th>Makes</th><th>Last run</th></tr></thead>
          <tbody>
          @for(var use : trace.indirectUses())
            !{var column = panel.node(use.fromId());}
            <tr>
              <td>@template.columnLink(panel.href(column), controls.name(column.urn()), column.column())</td>
              <td>@template.clause(use.kind(), use.expression())</td>
              <td><a href="${Href.dataset(use.urn(), use.incarnation()).toString()}">${controls.name(use.urn())}</a></td>
              <td>@template.evidence(use.evidence())</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </div>
  @endif
</section>

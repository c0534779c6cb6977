@import dev.wakeline.collector.lineage.Direction
@param ColumnPanel panel
!{var controls = panel.controls();}
!{var trace = panel.trace();}
<div id="trace" tabindex="-1">
  <header>
    <h2>${Say.html("Column <code>{0}</code>", panel.root().column())}</h2>
    <span class="muted">${controls.name(panel.root().urn())}</span>
    @for(var label : panel.labelsOn(panel.root()))@template.labelTag(label, ColumnPanel.sensitivityOf(panel.root())) @endfor
    @if(panel.labelsOn(panel.root()).isEmpty() && !panel.root().missing())<a class="small" href="${ColumnPanel.sensitivityOf(panel.root()).toString()}">${Say.text("Is it sensitive?")}</a>@endif
    @if(panel.root().missing())<span class="tag warn">${Say.text("not in the schema")}</span>@endif
    <a class="aside" data-act="stop-tracing" href="${controls.page().toString()}">${Say.text("Stop tracing")}</a>
  </header>
  @if(trace.truncated())
    <p class="note warn" id="cut">${Say.text("The trace is cut at {0}.", Words.count(trace.nodes().size(), "column"))}
      @if(panel.higherLimit().isPresent())
        <a href="${panel.href(panel.root()).with("limit", panel.higherLimit().get()).toString()}">${Say.text("List up to {0}", Words.count(panel.higherLimit().get(), "column"))}</a>
      @endif
    </p>
  @endif
  @if(panel.endsAtDepth())
    <p class="note" id="deeper">${Say.text("The trace stops after {0}. A greater depth may show more.", Words.count(controls.traceQuery().depth(), "hop"))}</p>
  @endif
  @if(panel.goes(Direction.UP))
    @template.columnHops(panel, Direction.UP)
  @endif
  @if(panel.goes(Direction.DOWN))
    @template.columnHops(panel, Direction.DOWN)
  @endif
  @if(!trace.indirectUses().isEmpty())
    <div class="lineage-part" id="indirect">
      <h3>${Say.text("Where it filters, joins, groups or sorts")} <span class="muted">${Say.text("Its values do not flow on, but these jobs need it.")}</span></h3>
      <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Where it filters, joins, groups or sorts")}">
        <table class="hops">
          <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Clause")}</th><th>${Say.text("Makes")}</th><th>${Say.text("Built by")}</th></tr></thead>
          <tbody>
          @for(var use : trace.indirectUses())
            !{var column = panel.node(use.fromId());}
            <tr>
              <td>@template.columnLink(panel.href(column), controls.name(column.urn()), column.column())</td>
              <td>@template.clause(use.kind(), use.expression())</td>
              <td><a href="${Href.dataset(use.urn(), use.incarnation()).toString()}">${controls.name(use.urn())}</a></td>
              <td>@template.builtBy(panel.placeOf(use.evidence().job()), use.evidence())</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </div>
  @endif
</div>

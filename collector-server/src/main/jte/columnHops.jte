@import dev.wakeline.collector.lineage.Direction
@param ColumnPanel panel
@param Direction direction
!{var controls = panel.controls();}
!{var up = direction == Direction.UP;}
!{var steps = panel.steps(direction);}
!{var gaps = panel.gaps(direction);}
!{var heading = up ? "Where it comes from" : "Where it goes";}
<div id="${up ? "upstream" : "downstream"}">
  <h3>${heading}</h3>
  @if(steps.isEmpty() && gaps.isEmpty())
    <p class="empty">${up ? "No captured job writes it." : "No captured job takes its values into another column."}</p>
  @else
    <div class="scroll tall" tabindex="0" role="group" aria-label="${heading}">
      <table class="hops">
        <thead><tr><th>Column</th><th>Expression</th><th>From</th><th>Last run</th></tr></thead>
        <tbody>
        @for(var step : steps)
          !{var hop = step.hop();}
          <tr>
            <td>
              @template.columnLink(panel.href(step.column()), controls.name(step.column().urn()), step.column().column())
              @if(step.column().missing())<span class="tag warn">not in its schema</span>@endif
              @if(step.column().dropped())<span class="tag bad">dropped</span>@endif
            </td>
            <td>
              @template.expression(hop.expression())
              @if(!step.clauses().isEmpty())
                <details>
                  <summary class="small">${Words.count(step.clauses().size(), "clause")} on its rows</summary>
                  <ul>@for(var clause : step.clauses())<li>@template.clause(clause.kind(), clause.expression())</li>@endfor</ul>
                </details>
              @endif
            </td>
            <td>
              @if(hop.sources().isEmpty())<span class="muted">no column</span>@endif
              @for(var source : step.shownSources())
                <div>@template.columnLink(panel.href(source), controls.name(source.urn()), source.column())</div>
              @endfor
              @if(step.shownSources().size() < hop.sources().size())
                <a class="muted" href="${hop.evidence().job().declared() ? DeclarationPage.href(hop.evidence().job().name()).toString() : hop.evidence().runId() == null ? Href.dataset(step.column().urn()) + "#view-text" : Href.run(hop.evidence().runId()) + "#columns"}">and ${Words.number(hop.sources().size() - step.shownSources().size())} more</a>
              @endif
            </td>
            <td>@template.evidence(hop.evidence())</td>
          </tr>
        @endfor
        @for(var gap : gaps)
          !{var column = panel.node(gap.nodeId());}
          <tr>
            <td>
              @if(up)
                @template.columnLink(panel.href(column), controls.name(column.urn()), column.column())
              @else
                <a href="${Href.dataset(gap.urn(), gap.incarnation()).toString()}">${controls.name(gap.urn())}</a>
              @endif
            </td>
            <td><span class="tag warn">unknown</span> <span class="muted">${gap.reason()}</span></td>
            <td>
              @if(!up)
                <span class="muted">perhaps</span> @template.columnLink(panel.href(column), controls.name(column.urn()), column.column())
              @elseif(gap.reads().isEmpty())
                @template.known(null)
              @else
                <div class="several"><span class="muted">it reads</span> @for(var read : gap.reads())<a href="${Href.dataset(read).toString()}">${controls.name(read)}</a> @endfor</div>
              @endif
            </td>
            <td>@template.evidence(gap.evidence())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</div>

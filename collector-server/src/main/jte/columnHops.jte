@import dev.wakeline.collector.lineage.Direction
@param ColumnPanel panel
@param Direction direction
!{var controls = panel.controls();}
!{var up = direction == Direction.UP;}
!{var steps = panel.steps(direction);}
!{var gaps = panel.gaps(direction);}
!{var heading = up ? Say.text("Where it comes from") : Say.text("Where it goes");}
<div class="lineage-part" id="${up ? "upstream" : "downstream"}">
  <h3>${heading}</h3>
  @if(steps.isEmpty() && gaps.isEmpty() && panel.trace().truncated())
    <p class="empty">${Say.text("Nothing was found before the trace was cut.")}</p>
  @elseif(steps.isEmpty() && gaps.isEmpty())
    <p class="empty">${up ? Say.text("No captured job writes it.") : Say.text("No captured job takes its values into another column.")}</p>
  @else
    <div class="${up ? "scroll" : "scroll tall"}" tabindex="0" role="group" aria-label="${heading}">
      <table class="hops">
        <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Expression and filters")}</th><th>${Say.text("Made from")}</th><th>${Say.text("Built by")}</th></tr></thead>
        <tbody>
        @for(var step : steps)
          !{var hop = step.hop();}
          <tr>
            <td>
              @template.columnLink(panel.href(step.column()), controls.name(step.column().urn()), step.column().column())
              @for(var label : panel.labelsOn(step.column()))@template.labelTag(label, ColumnPanel.sensitivityOf(step.column())) @endfor
              @if(step.column().missing())<span class="tag warn">${Say.text("not in the schema")}</span>@endif
              @if(step.column().dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
            </td>
            <td>
              @template.expression(hop.expression())
              @if(!step.clauses().isEmpty())
                <ul class="clauses">@for(var clause : step.clauses())<li>@template.clause(clause.kind(), clause.expression())</li>@endfor</ul>
              @endif
            </td>
            <td>
              @if(hop.sources().isEmpty())<span class="muted">${Say.text("no column")}</span>@endif
              @for(var source : step.shownSources())
                <div>@template.columnLink(panel.href(source), controls.name(source.urn()), source.column())</div>
              @endfor
              @if(step.shownSources().size() < hop.sources().size())
                <a class="muted" href="${ColumnPanel.allSourcesOf(step)}">${Say.text("{0} more", Words.number(hop.sources().size() - step.shownSources().size()))}</a>
              @endif
            </td>
            <td>@template.builtBy(panel.placeOf(hop.evidence().job()), hop.evidence())</td>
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
            <td><span class="tag warn">${Say.text("unknown")}</span> <span class="muted">${Say.told(gap.reason().shown())}</span></td>
            <td>
              @if(!up)
                <span class="muted">${Say.text("perhaps")}</span> @template.columnLink(panel.href(column), controls.name(column.urn()), column.column())
              @elseif(gap.reads().isEmpty())
                @template.known(null)
              @else
                <div class="several"><span class="muted">${Say.text("it reads")}</span> @for(var read : gap.reads())<a href="${Href.dataset(read).toString()}">${controls.name(read)}</a> @endfor</div>
                @if(!gap.filledFrom().isEmpty())
                  <div class="several"><span class="muted">${Say.text("those files come from")}</span> @for(var origin : gap.filledFrom())<a href="${Href.dataset(origin).toString()}">${controls.name(origin)}</a> @endfor</div>
                @endif
              @endif
            </td>
            <td>@template.builtBy(panel.placeOf(gap.evidence().job()), gap.evidence())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</div>

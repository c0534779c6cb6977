@import dev.wakeline.collector.readiness.TimeSpent
@param TimeSpent spent
@param TimeSpent usual
@for(var kind : TimeSpent.Kind.values())
  !{Long own = Lateness.on(spent, kind);}
  !{Long usually = Lateness.on(usual, kind);}
  <td class="figure ${own != null && own == 0 ? "muted" : ""}">
    @if(own != null)
      ${Lateness.length(own)}
      @if(usually != null && own + usually > 0)<div class="muted small">${Say.text("usually {0}", Lateness.length(usually))}</div>@endif
    @elseif(spent != null)
      <span class="unknown" title="${Say.text("YARN told of no application, or not when it left the queue. Any such time counts as running.")}">${Say.text("unknown")}</span>
    @endif
  </td>
@endfor

@param ChangePage.Side side
@if(side == null)<td></td><td></td><td></td>@else<td class="figure muted position">${side.position()}</td><td><code>${side.column().name()}</code>@if(side.column().partition()) <span class="tag accent">${Say.text("partition")}</span>@endif</td><td class="muted"><code>${side.column().type()}</code></td>@endif

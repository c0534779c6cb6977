@param Chart chart
@param Chart.Bar bar
<g class="${bar.value().partial() ? "partial" : null}"><title>${bar.tip()}</title><rect class="day" x="${bar.at(0)}" width="${bar.span(1)}" y="0" height="${chart.base()}"></rect>
@if(bar.value().whole() == null)<rect class="gap" x="${bar.start()}" width="${bar.thickness()}" y="${chart.base() - 8}" height="8"></rect>@endif
@if(bar.middle() < chart.base())<rect class="lower" x="${bar.start()}" width="${bar.thickness()}" y="${bar.middle()}" height="${chart.base() - bar.middle()}"></rect>@endif
@if(bar.top() < bar.middle())<rect class="upper" x="${bar.start()}" width="${bar.thickness()}" y="${bar.top()}" height="${bar.middle() - bar.top()}"></rect>@endif
@if(bar.usual() != null)<line class="usual" x1="${bar.usualStart()}" x2="${bar.usualEnd()}" y1="${bar.usual()}" y2="${bar.usual()}"></line>@endif
@if(!bar.signs().isEmpty())<text x="${bar.at(0.5)}" y="${Chart.TOP - 7}">@for(var mark : bar.signs())<tspan class="mark ${mark.look()}">${mark.symbol()}</tspan>@endfor</text>@endif
</g>

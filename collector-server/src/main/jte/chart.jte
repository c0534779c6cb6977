@param Chart chart
@param String whenUnknown
@param String partial = null
<figure class="chart${chart.legend().contains(Say.text("failed")) ? " with-failed" : ""}">
  <figcaption>
    <strong>${chart.title()}</strong>
    @if(!chart.isBlank())
      @if(!chart.legend().isEmpty())<span class="swatch lower">${chart.legend().get(0)}</span><span class="swatch upper">${chart.legend().get(1)}</span>@endif
      @if(chart.anyUsual())<span class="swatch usual">${Say.text("usual")}</span>@endif
      @if(chart.anyBeyond())<span class="muted">${Say.text("hollow: off the scale")}</span>@endif
      @if(chart.anyPartial())<span class="swatch lower partial">${partial == null ? Say.text("at least") : partial}</span>@endif
      @if(chart.anyUnknown())<span class="swatch gap">${Say.text("unknown")}</span>@endif
    @endif
  </figcaption>
  @if(chart.isBlank())
    <p class="unknown">${chart.anyUnknown() ? whenUnknown : Say.text("None")}</p>
  @else
    <svg width="100%" height="${chart.height()}" aria-hidden="true">
      @for(var level : chart.levels())
        <line x1="0" x2="100%" y1="${level.position()}" y2="${level.position()}"></line>
        <text class="level" x="-6" y="${level.position()}">${level.label()}</text>
      @endfor
      @for(var date : chart.dates())<text x="${date.position()}" y="${chart.height() - 5}">${date.label()}</text>@endfor
      @for(var bar : chart.bars())
        @if(bar.column().href() == null)@template.chartBar(chart, bar)@else<a href="${bar.column().href().toString()}" tabindex="-1">@template.chartBar(chart, bar)</a>@endif
      @endfor
      @for(var line : chart.lines())
        <g class="series look-${line.look()}">
          @for(int at = 0; at < line.dots().size(); at++)
            !{var dot = line.dots().get(at);}
            @if(dot.joined())<line x1="${line.dots().get(at - 1).x()}" y1="${line.dots().get(at - 1).y()}" x2="${dot.x()}" y2="${dot.y()}"></line>@endif
            <svg x="${dot.x()}" y="${dot.y()}"><path class="${dot.beyond() ? "beyond" : null}" d="${ReadyChart.shapeOf(line.look())}"></path></svg>
          @endfor
        </g>
      @endfor
    </svg>
  @endif
</figure>

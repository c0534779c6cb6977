@import java.util.List
@param TimeAxis axis
@param List<TimeAxis.Span> spans
<td class="bars">
  <svg role="img" aria-label="${spans.isEmpty() ? Say.text("No time to show") : String.join(". ", spans.stream().map(TimeAxis.Span::title).toList())}">
    @for(var tick : axis.ticks())<line x1="${tick.place()}" x2="${tick.place()}" y1="-7" y2="23"></line>@endfor
    @for(var span : spans)
      <rect class="span ${span.look()}" x="${axis.placeOf(span.from())}" width="${axis.widthOf(span.from(), span.to())}" y="${span.look().equals("group") ? 6 : 3}" height="${span.look().equals("group") ? 4 : 10}"><title>${span.title()}</title></rect>
    @endfor
  </svg>
</td>

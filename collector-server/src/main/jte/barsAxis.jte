@param TimeAxis axis
<th class="bars">
  <svg role="img" aria-label="${Say.text("Time in UTC")}">
    @for(var tick : axis.ticks())<text x="${tick.place()}" y="12">${tick.label()}</text>@endfor
  </svg>
</th>

@param int look
<svg class="series line-key look-${look}" viewBox="-16 -6 32 12" width="32" height="12" aria-hidden="true"><line x1="-16" x2="16"></line><path d="${ReadyChart.shapeOf(look)}"></path></svg>

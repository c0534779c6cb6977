@import dev.wakeline.collector.store.Kept
@param Kept<?> report
@if(!report.current())
  <p class="backlog" id="worked-out" role="status">${Say.html("Worked out at {0}, so it lacks any later change. A newer one is being made: reload in a moment to see it.", @`@template.time(report.workedOutAt())`)}</p>
@endif

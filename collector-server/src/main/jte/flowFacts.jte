@param dev.wakeline.collector.flows.FlowSummary flow
@template.fact(label = "Owners", value = flow.owners().isEmpty() ? null : String.join(", ", flow.owners()))
@if(!flow.contacts().isEmpty())
  @template.fact("Told of failures", String.join(", ", flow.contacts()))
@endif
<div>
  <dt>Schedule</dt>
  @for(var schedule : flow.schedules())
    <dd><code>${schedule.rule()}</code> <span class="muted">${schedule.timeZone()}</span>@if(schedule.paused()) <span class="tag warn">paused</span>@endif</dd>
  @else
    <dd class="muted">none</dd>
  @endfor
</div>
@if(flow.nextRunAt() != null)
  <div><dt>Flow starts next</dt><dd>@template.time(flow.nextRunAt())</dd></div>
@endif

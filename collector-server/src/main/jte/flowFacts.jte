@param dev.wakeline.collector.flows.FlowSummary flow
@template.fact(label = Say.text("Owners"), value = flow.owners().isEmpty() ? null : String.join(", ", flow.owners()))
@if(!flow.contacts().isEmpty())
  @template.fact(Say.text("Told of failures"), String.join(", ", flow.contacts()))
@endif
<div>
  <dt>${Say.text("Schedule||of a flow")}</dt>
  @for(var schedule : flow.schedules())
    <dd><code>${schedule.rule()}</code> <span class="muted">${schedule.timeZone()}</span>@if(schedule.paused()) <span class="tag warn">${Say.text("paused")}</span>@endif</dd>
  @else
    <dd class="muted">${Say.text("none")}</dd>
  @endfor
</div>
@if(flow.nextRunAt() != null)
  <div><dt>${Say.text("Flow starts next")}</dt><dd>@template.time(flow.nextRunAt())</dd></div>
@endif

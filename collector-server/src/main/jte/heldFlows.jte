@param java.util.List<dev.wakeline.collector.people.Holdings.Flow> flows
@param String remark
<section class="panel" id="flows">
  <header><h2>${Say.text("Flows")}</h2><span class="muted">${remark}</span></header>
  @if(flows.isEmpty())
    <p class="empty">${Say.text("No scheduler names them on a flow.")}</p>
  @else
    <ul class="entries">
      @for(var flow : flows.subList(0, Math.min(flows.size(), 100)))<li><a href="${Href.flow(flow.name(), flow.cluster()).toString()}">${flow.name()}</a></li>@endfor
      @if(flows.size() > 100)<li class="muted">${Say.text("{0} more, which the API and the command list.", Words.number(flows.size() - 100))}</li>@endif
    </ul>
  @endif
</section>

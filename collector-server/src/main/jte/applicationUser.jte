@param dev.wakeline.collector.accounting.ApplicationSummary application
@if(application.shared())
  <span class="tag">${Say.text("shared")}</span>
@elseif(application.attributed())
  @template.known(application.owner().isEmpty() ? application.yarnUser() : application.owner())
@else
  @template.known(application.yarnUser()) <span class="tag warn">${Say.text("unattributed")}</span>
@endif

@param dev.wakeline.collector.flows.ExecutionSummary execution
@template.known(execution.submittedBy())@if(execution.scheduled() != null) <span class="tag">${execution.scheduled() ? Say.text("scheduled") : Say.text("by hand||submitted")}</span>@endif

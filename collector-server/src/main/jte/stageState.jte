@param dev.wakeline.collector.readiness.Readiness.Stage stage
<span class="state ${WhyLatePage.lookOf(stage.state())}">${Say.told(stage.state().inWords())}</span>
@if(Boolean.TRUE.equals(stage.late()))<span class="tag warn">${Say.text("late")}</span>@endif

@param dev.wakeline.collector.readiness.Readiness.Stage stage
<span class="state ${WhyLatePage.lookOf(stage.state())}">${stage.state().inWords()}</span>
@if(Boolean.TRUE.equals(stage.late()))<span class="tag warn">late</span>@endif

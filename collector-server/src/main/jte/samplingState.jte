@import dev.wakeline.collector.findings.SamplingState
@param SamplingState state
@if(state == SamplingState.FAILED)<span class="tag bad">${Say.text("Failed||a sample")}</span>
@elseif(state == SamplingState.NO_PARTITION)<span class="tag warn">${Say.text("No partition known")}</span>
@elseif(state == SamplingState.WAITING)<span class="tag">${Say.text("Waiting||for a sample")}</span>
@elseif(state == SamplingState.SAMPLED)<span class="tag accent">${Say.text("Sampled")}</span>
@else<span class="tag">${Say.text("Not covered")}</span>
@endif

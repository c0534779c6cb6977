@param dev.wakeline.collector.labels.Label.State state
<span class="state label-${state.lowerCase()}">${LabelWords.state(state)}</span>

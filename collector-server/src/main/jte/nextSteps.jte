@param dev.wakeline.collector.unused.ReadCoverage coverage
@for(var step : coverage.steps())<span class="next-step">${Say.told(step)}</span>@endfor

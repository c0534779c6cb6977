@param dev.wakeline.collector.unused.ReadCoverage coverage
@for(var step : coverage.steps())
  !{int command = step.indexOf(": wakeline ") + 1;}
  <span class="next-step">${Say.told(step.substring(0, command))} <code class="whole">${step.substring(command).strip()}</code></span>
@endfor

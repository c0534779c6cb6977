@param java.util.List<dev.wakeline.collector.metrics.Metrics.Held> metrics
@if(!metrics.isEmpty())
  <section class="panel" id="metrics">
    <header><h2>${Say.text("Metrics that it holds")}</h2></header>
    <ul class="entries held-metrics">
      @for(var held : metrics)
        <li><a href="${MetricPage.href(held.metric()).toString()}">${held.metric()}</a> @template.metricGone(held.state()) <code class="aside muted">${held.column()}</code></li>
      @endfor
    </ul>
  </section>
@endif

@param java.util.List<dev.wakeline.collector.impact.AffectedMetric> metrics
@if(!metrics.isEmpty())
  <section class="panel" id="metrics">
    <header><h2>${Say.text("Metrics at risk")}</h2><span class="muted">${Words.count(MetricPage.namesOf(metrics).size(), "metric")}</span></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Metric")}</th><th>${Say.text("Held in")}</th><th>${Say.text("Why")}</th></tr></thead>
        <tbody>
        @for(var metric : metrics)
          <tr>
            <td class="name"><a href="${MetricPage.href(metric.name()).toString()}">${metric.name()}</a></td>
            <td class="name"><a href="${MetricPage.column(metric.urn(), metric.column()).toString()}"><code>${MetricPage.label(metric.urn(), metric.column())}</code></a></td>
            <td>${metric.direct() ? Say.text("The change is to its own column.") : Say.text("The job that builds its column will or may break.")}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif

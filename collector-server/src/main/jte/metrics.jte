@param MetricsPage page
@template.layout(title = Say.text("Metrics"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Metrics")}</h1>
  @if(Visit.mayEdit())<a class="aside action primary" href="${MetricFormPage.PATH}">${Say.text("Define a metric")}</a>@endif
  <p class="subtitle muted">${Say.text("What each number means, and the columns that hold it.")}</p>
</header>
<section class="panel" id="metrics" aria-label="${Say.text("Metrics")}">
  @if(page.total() == 0)
    @template.noMetrics()
  @else
    <header>
      <nav class="choices" aria-label="${Say.text("Subject")}">
        <a href="${MetricsPage.PATH}" aria-current="${page.subject().isEmpty() ? "true" : null}">${Say.text("All")} <span class="small">${Words.number(page.total())}</span></a>
        @for(var subject : page.subjects())
          <a href="${MetricsPage.href(subject.name()).toString()}" aria-current="${page.subject().equalsIgnoreCase(subject.name()) ? "true" : null}">${subject.name()} <span class="small">${Words.number(subject.metrics())}</span></a>
        @endfor
      </nav>
    </header>
    @if(page.metrics().isEmpty())
      <p class="empty">${Say.text("No metric has this subject.")}</p>
    @else
      <div class="scroll">
        <table class="metrics">
          <thead><tr><th>${Say.text("Metric")}</th><th>${Say.text("Definition")}</th><th>${Say.text("Held in")}</th><th class="wide-only">${Say.text("Subject")}</th><th class="wide-only">${Say.text("Owner")}</th></tr></thead>
          <tbody>
          @for(var metric : page.metrics())
            !{var text = metric.text();}
            <tr>
              <td class="name"><a href="${MetricPage.href(text.name()).toString()}">${text.name()}</a><span class="aside-note">${String.join(" · ", text.otherNames())}</span></td>
              <td>${Markdown.excerpt(text.definition(), 200)}</td>
              <td class="name">
                @for(var held : metric.columns())
                  <div>
                    @if(held.gone())
                      <code class="muted">${MetricPage.label(held.urn(), held.column())}</code> @template.metricGone(held.state())
                    @else
                      <a href="${MetricPage.column(held.urn(), held.column()).toString()}"><code>${MetricPage.label(held.urn(), held.column())}</code></a>
                    @endif
                  </div>
                @endfor
              </td>
              <td class="tight wide-only">${text.subject()}</td>
              <td class="tight wide-only">${text.owner()}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
    @template.pager(page.pager())
  @endif
</section>
`)

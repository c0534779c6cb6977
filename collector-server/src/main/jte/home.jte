@param HomePage page
!{var home = page.home();}
@template.layout(title = Say.text("Home"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Start here")}</h1>
  <p class="subtitle muted">${Say.text("What the numbers mean, how the tables fit together, and what people read most.")}</p>
</header>
<div class="split with-aside home">
  <div class="stack">
    @if(page.catalogIsEmpty())@template.howToFill(Say.text("The catalog is empty"))@endif
    @if(!page.catalogIsEmpty() || home.metricCount() > 0)
      <section class="panel" id="metrics">
        <header>
          <h2>${Say.text("Metrics")}</h2>
          @if(home.metricCount() > 0)<span class="muted">${Words.number(home.metricCount())}</span><a class="aside" href="${MetricsPage.PATH}">${Say.text("All metrics")}</a>@endif
        </header>
        @if(home.metrics().isEmpty())
          @template.noMetrics()
        @else
          <ul class="tiles">
            @for(var metric : home.metrics())
              <li>
                <h3><a href="${MetricPage.href(metric.text().name()).toString()}">${metric.text().name()}</a> <span class="muted">${String.join(" · ", metric.text().otherNames())}</span></h3>
                <p>${Markdown.excerpt(metric.text().definition(), 160)}</p>
                <div class="meta">
                  @if(metric.hasGoneColumn())<span class="tag bad">${Say.text("a column is gone")}</span>@elseif(!metric.text().subject().isEmpty())<span class="tag">${metric.text().subject()}</span>@endif
                  @if(!metric.columns().isEmpty())<code>${MetricPage.label(metric.columns().get(0).urn(), metric.columns().get(0).column())}</code>@endif
                </div>
              </li>
            @endfor
          </ul>
        @endif
      </section>
    @endif
    @if(!page.catalogIsEmpty() || home.modelCount() > 0)
      <section class="panel" id="models">
        <header>
          <h2>${Say.text("Data models")}</h2>
          @if(home.modelCount() > 0)<span class="muted">${Words.number(home.modelCount())}</span><a class="aside" href="/models">${Say.text("All models")}</a>@endif
        </header>
        @if(home.models().isEmpty())
          <p class="empty">${Say.text("No model has been made yet. One is a picture of a subject's tables, with the joins that runs really use.")} @if(Visit.mayEdit())<a href="/models">${Say.text("Make the first")}</a>@endif</p>
        @else
          <ul class="tiles">
            @for(var model : home.models())
              <li>
                <h3><a href="${Href.to("/model").with("name", model.name()).toString()}">${model.name()}</a> <span class="muted">${Words.count(model.tables(), "table")}</span></h3>
                <p>${Markdown.excerpt(model.description(), 160)}</p>
              </li>
            @endfor
          </ul>
        @endif
      </section>
    @endif
    @if(!page.catalogIsEmpty())@template.popularTables(home.popular())@endif
  </div>
  <div class="stack">
    @template.attention(page)
    @if(!page.recentRuns().isEmpty())
      <section class="panel" id="recent">
        <header><h2>${Say.text("Recent runs")}</h2><a class="aside" href="/runs">${Say.text("All runs")}</a></header>
        <ul class="entries">
          @for(var run : page.recentRuns())
            <li>
              <a class="excerpt prose" href="${run.href().toString()}">${RunHeadline.of(run)}</a>
              <div class="meta">@template.runState(run) <span>${run.facts().user()}</span> @template.time(run.facts().startedAt())</div>
            </li>
          @endfor
        </ul>
      </section>
    @endif
  </div>
</div>
`)

@param MetricPage page
!{var metric = page.metric();}
!{var text = metric.text();}
@template.layout(title = text.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${text.name()}</h1>
  <span class="tag">${Say.text("metric")}</span>
  @if(metric.removed())<span class="tag bad">${Say.text("removed||metric")}</span>@endif
  <span class="muted" id="other-names">${String.join(" · ", text.otherNames())}</span>
  @if(Visit.mayEdit())<a class="aside action" href="${MetricFormPage.href(text.name()).toString()}">${metric.removed() ? Say.text("Bring it back") : Say.text("Edit")}</a>@endif
</header>
@if(metric.removed())
  <p class="note warn" id="removed">${Say.html("{0} removed this metric at {1}. It is in no list, and this is how it last stood.", metric.editedBy(), @`@template.time(metric.editedAt())`)}</p>
@endif
<div class="split with-facts">
  <div class="stack">
    <section class="panel" id="definition">
      <header><h2>${Say.text("Definition")}</h2></header>
      @if(text.definition().isEmpty())
        <p class="empty">${Say.text("Nobody has written down what it means.")}</p>
      @else
        <div class="metric-definition">${Markdown.html(text.definition())}</div>
      @endif
    </section>
    <section class="panel" id="columns">
      <header><h2>${Say.text("Held in")}</h2><span class="muted">${Say.text("as the last runs really built it")}</span></header>
      @if(metric.columns().isEmpty())
        <p class="empty">${Say.text("No column has been named. Name one, and this shows its expression, its job and where its values come from.")}</p>
      @endif
      @for(var held : metric.columns())@template.metricColumn(page, held)@endfor
    </section>
    @if(!text.sql().isEmpty())
      <section class="panel" id="sql">
        <header><h2>SQL</h2><span class="muted">${Say.text("as it was written here, and never run by Wakeline")}</span></header>
        <pre class="scroll tall" tabindex="0">${text.sql()}</pre>
      </section>
    @endif
  </div>
  <div class="stack">
    <section class="panel" id="facts" aria-label="${Say.text("Facts")}">
      <dl class="properties">
        <div><dt>${Say.text("Owner")}</dt><dd>@if(text.owner().isEmpty())<span class="muted">${Say.text("none")}</span>@else${text.owner()}@endif</dd></div>
        <div><dt>${Say.text("Subject")}</dt><dd>@if(text.subject().isEmpty())<span class="muted">${Say.text("none")}</span>@else<a href="${MetricsPage.href(text.subject()).toString()}">${text.subject()}</a>@endif</dd></div>
      </dl>
    </section>
    <section class="panel" id="history">
      <header><h2>${Say.text("History")}</h2><a class="aside" href="${MetricHistoryPage.href(text.name()).toString()}">${Say.text("What changed||heading")}</a></header>
      <ul class="entries">
        @for(var edit : page.edits().items())
          <li>${MetricHistoryPage.inWords(edit)}<div class="meta"><span>${edit.editedBy()}</span> @template.time(edit.editedAt())</div></li>
        @endfor
      </ul>
    </section>
  </div>
</div>
`)

@param DatasetPage page
!{var dataset = page.dataset();}
@template.layout(title = dataset.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>${dataset.name()}</h1>
  <span class="tag">${Say.told(dataset.type())}</span>
  @if(dataset.shards() > 0)<a class="tag" href="#shards">${Words.count(dataset.shards(), "shard")}</a>@endif
  @if(dataset.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
  <code class="whole muted" id="urn">${dataset.urn().toString()}</code>
  @if(dataset.urn().isInMetastore() && !dataset.dropped() && dataset.shards() == 0)<a class="action aside" id="request-access" href="${AccessPage.href(dataset.urn()).toString()}#ask">${Say.text("Request access")}</a>@endif
  @if(dataset.comment() != null)
    <p class="subtitle">${dataset.comment()}</p>
  @endif
</header>
@if(page.redirected())
  <p class="note" id="redirected">
    @if(page.ledByRule())
      ${Say.html("You asked for <code>{0}</code>, which <a href='{1}'>an identity rule</a> leads here.", page.askedFor(), IdentityPage.PATH)}
    @elseif(page.askedFor().isPath())
      ${Say.html("You asked for <code>{0}</code>, which lies in this table's files.", page.askedFor())}
    @else
      ${Say.html("You asked for <code>{0}</code>, an earlier name of this table.", page.askedFor())}
    @endif
  </p>
@endif
<div class="stack">
  @if(page.lineage().trace() != null)@template.lineage(page.lineage())@endif
  <div class="split with-facts">
    <div class="stack">
      @template.datasetAbout(dataset)
      @if(dataset.urn().isTable() || !dataset.columns().isEmpty())
        @template.schema(page.schema(), ChangesPage.href(dataset.urn(), dataset.incarnation()), page.whatIf())
      @elseif(!dataset.columnsInUse().isEmpty())
        @template.columnsInUse(page.schema(), page.whatIf())
      @endif
      @if(dataset.viewText() != null)
        <section class="panel" id="view-text">
          <header><h2>${Say.text("View text")}</h2></header>
          <pre class="scroll tall" tabindex="0">${dataset.viewText().shown()}</pre>
        </section>
      @endif
      @template.sampleRows(page)
      @if(page.lineage().trace() == null)@template.lineage(page.lineage())@endif
      @if(!page.quality().checks().isEmpty())@template.qualityChecks(page.quality(), false)@endif
      @if(!page.isReport())@template.datasetRuns(page)@endif
      @if(!page.declarations().isEmpty())
        <section class="panel" id="declared">
          <header><h2>${Say.text("Declared||heading")}</h2><span class="muted">${Say.text("on someone's word, and not by a captured run")}</span></header>
          @template.declarationRows(page.declarations())
        </section>
      @endif
      @if(dataset.shards() > 0)@template.shards(page)@endif
    </div>
    <div class="stack">
      <section class="panel" id="facts" aria-label="${Say.text("Facts")}">@template.datasetFacts(page)</section>
      @template.heldMetrics(page.metrics())
      @template.datasetJoins(page.joins())
      @if(!page.isReport())@template.datasetQuestions(page)@endif
    </div>
  </div>
</div>
`)

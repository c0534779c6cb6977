@param DatasetPage page
!{var dataset = page.dataset();}
@template.layout(title = dataset.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>${dataset.name()}</h1>
  <span class="tag">${dataset.type()}</span>
  @if(dataset.shards() > 0)<a class="tag" href="#shards">${Words.count(dataset.shards(), "shard")}</a>@endif
  @if(dataset.dropped())<span class="tag bad">dropped</span>@endif
  <code class="whole muted" id="urn">${dataset.urn().toString()}</code>
  @if(dataset.comment() != null)
    <p class="subtitle">${dataset.comment()}</p>
  @endif
</header>
@if(page.redirected())
  <p class="note" id="redirected">You asked for <code>${page.askedFor().toString()}</code>,
    @if(page.ledByRule())which <a href="${IdentityPage.PATH}">an identity rule</a> leads here.@else${page.askedFor().isPath() ? "which lies in this table's files." : "an earlier name of this table."}@endif</p>
@endif
@template.datasetFacts(page)
<div class="stack">
  @if(page.trace() != null)
    @template.columnTrace(page.trace())
  @else
    @template.lineage(page.lineage())
  @endif
  @if(!page.quality().checks().isEmpty())@template.qualityChecks(page.quality(), false)@endif
  @if(!page.declarations().isEmpty())
    <section class="panel" id="declared">
      <header><h2>Declared</h2><span class="muted">on someone's word, and not by a captured run</span></header>
      @template.declarationRows(page.declarations())
    </section>
  @endif
  @if(dataset.shards() > 0)@template.shards(page)@endif
  <div class="${page.isReport() ? null : "split"}">
    <div class="stack">
      @if(dataset.urn().isTable())
        @template.schema(page.schema(), ChangesPage.href(dataset.urn(), dataset.incarnation()), dataset.dropped() ? null : ImpactPage.of(dataset.urn()))
      @elseif(!dataset.columns().isEmpty())
        @template.schema(page.schema(), ChangesPage.href(dataset.urn(), dataset.incarnation()), dataset.dropped() || !dev.wakeline.collector.impact.WhatIf.canBeAskedOf(dataset.urn()) ? null : ImpactPage.of(dataset.urn()))
      @elseif(!dataset.columnsInUse().isEmpty())
        @template.columnsInUse(dataset.columnsInUse(), page.schema().page(), dev.wakeline.collector.impact.WhatIf.canBeAskedOf(dataset.urn()) ? ImpactPage.of(dataset.urn()) : null)
      @endif
      @if(dataset.viewText() != null)
        <section class="panel" id="view-text">
          <header><h2>View text</h2></header>
          <pre class="scroll tall" tabindex="0">${dataset.viewText()}</pre>
        </section>
      @endif
    </div>
    @if(!page.isReport())@template.datasetRuns(page)@endif
  </div>
  @template.sampleRows(page)
</div>
`)

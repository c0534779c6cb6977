@param NodeDetails details
!{var dataset = details.dataset();}
!{var columns = details.columns();}
<h3>${dataset.name()}</h3>
<p class="meta"><span class="tag">${Say.told(dataset.type())}</span>@if(dataset.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif</p>
<code class="whole muted">${dataset.urn().toString()}</code>
@if(dataset.comment() != null)<p>${dataset.comment()}</p>@endif
@if(!details.description().isEmpty())${Markdown.html(details.description())}@endif
<dl>
  <dt>${Say.text("Owner")}</dt>
  <dd>@template.known(dataset.owner())</dd>
  <dt>${Say.text("Last write")}</dt>
  <dd>@if(dataset.lastWrite() == null)@template.known(null)@else<a href="${Href.run(dataset.lastWrite().runId()).toString()}">@template.time(dataset.lastWrite().endedAt())</a>@endif</dd>
  @if(dataset.rows() != null)
    <dt>${Say.text("Rows")}</dt>
    <dd>${Words.number(dataset.rows())}</dd>
  @endif
</dl>
<div class="several">
  <a href="${details.page().toString()}">${Say.text("Open its page")}</a>
  @if(!details.isRoot())<a href="${details.ownGraph().toString()}">${Say.text("Start from here")}</a>@endif
  @if(!dataset.dropped() && dev.wakeline.collector.impact.WhatIf.canBeAskedOf(dataset.urn()))<a href="${ImpactPage.of(dataset.urn()).toString()}">${Say.text("Impact")}</a>@endif
</div>
<h4>${Words.count(columns.size(), "column")} @if(!columns.isEmpty())<span class="muted">${Say.text("Pick one to trace it.")}</span>@endif</h4>
@if(!columns.isEmpty())
  <input type="search" data-filter="columns" aria-label="${Say.text("Find a column")}" placeholder="${Say.text("Find a column")}">
  <ul class="graph-choices">
    @for(var column : columns)
      <li><button data-act="trace" data-column="${column.name()}" title="${column.comment()}"><code>${column.name()}</code> <span class="muted small">${column.type()}</span></button></li>
    @endfor
  </ul>
@endif

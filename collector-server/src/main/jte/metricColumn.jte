@import dev.wakeline.collector.metrics.HoldingColumn
@param MetricPage page
@param HoldingColumn held
!{var label = MetricPage.label(held.urn(), held.column());}
<article class="holding">
  <header>
    <h3>@if(held.gone())<code>${label}</code>@else<a href="${MetricPage.column(held.urn(), held.column()).toString()}"><code>${label}</code></a>@endif</h3>
    @template.metricGone(held.state())
    @if(held.type() != null)<code class="muted">${Words.excerpt(held.type(), 60)}</code>@endif
    @if(held.comment() != null)<span class="muted">${Words.excerpt(held.comment(), 200)}</span>@endif
    @if(!held.gone())
      <a class="aside action" href="${MetricPage.trace(held.urn(), held.column()).toString()}">${Say.text("Lineage")}</a>
    @elseif(held.incarnation() != null)
      <a class="aside" href="${ChangesPage.href(held.urn(), held.incarnation()).toString()}">${Say.text("See what happened")}</a>
    @endif
  </header>
  @if(!held.gone())
    <dl>
      @for(var build : held.builds())
        <div>
          <dt>${Say.text("Expression")}</dt>
          <dd>@if(build.unknownBecause() == null)@template.expression(build.expression())@else<span class="tag warn">${Say.text("unknown")}</span> <span class="muted">${Say.told(build.unknownBecause())}</span>@endif</dd>
        </div>
        @if(!build.clauses().isEmpty())
          <div><dt>${Say.text("Over rows")}</dt><dd>@for(var clause : build.clauses())<div>@template.clause(clause.kind(), clause.expression())</div>@endfor</dd></div>
        @endif
        <div><dt>${Say.text("Built by")}</dt><dd>@template.builtBy(page.places().get(build.evidence().job()), build.evidence())</dd></div>
      @endfor
      @if(held.builds().isEmpty())
        <div><dt>${Say.text("Built by")}</dt><dd class="muted">${Say.text("No captured job writes it.")}</dd></div>
      @endif
      @if(held.lastWrite() != null || held.watermark() != null)
        <div>
          <dt>${Say.text("Freshness")}</dt>
          <dd class="several">
            @if(held.lastWrite() != null)<span>${Say.html("written {0}", @`<a href="${Href.run(held.lastWrite().runId()).toString()}">@template.time(held.lastWrite().endedAt())</a>`)}</span>@endif
            @if(held.watermark() != null)<span>${Say.html("data up to <code>{0}</code>", held.watermark())}</span>@endif
          </dd>
        </div>
      @endif
      @if(!held.origins().isEmpty())
        <div>
          <dt>${Say.text("Starts from")}</dt>
          <dd>
            @for(var origin : held.origins())<div><a href="${Href.column(origin).toString()}"><code>${MetricPage.label(origin.urn(), origin.column())}</code></a></div>@endfor
            @if(!held.originsComplete())<span class="aside-note">${Say.text("The trail goes on, or is not known, past some of these.")}</span>@endif
          </dd>
        </div>
      @endif
    </dl>
  @endif
</article>

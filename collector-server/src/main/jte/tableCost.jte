@param TableCostPage page
!{var cost = page.cost();}
!{var table = page.table();}
@template.layout(title = "Cost of " + table.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>Cost of <a href="${Href.dataset(table.urn(), table.incarnation(), table.dropped()).toString()}">${table.urn().label()}</a></h1>
  @if(table.dropped())<span class="tag bad">dropped</span>@endif
  @template.periodForm(page.href(), cost.period())
  <p class="subtitle muted">What YARN allotted to make it, on days cut in ${cost.billing().timeZone().getId()}. <a href="${page.bill().toString()}">All tables</a></p>
</header>
<div class="stack">
  <section class="panel" id="figures">
    <dl class="figures">
      @template.costFigure(label = "Own cost", cost = cost.own(), text = Money.ownInWords(cost.own(), cost.billing()), billing = cost.billing(), meaning = @`Can be summed over tables.@if(!cost.failed().nothing() || !cost.idle().nothing())
        <span id="waste">Waste in it: <span class="${cost.failed().nothing() ? null : "bad"}">${Money.inWords(cost.failed(), cost.billing())} failed</span>, ${Money.inWords(cost.idle(), cost.billing())} idle.</span>@endif`)
      @template.costFigure(label = "With all upstream", cost = cost.withUpstream(), billing = cost.billing(), meaning = @`Each table once. It cannot be summed, since tables share their upstream.`)
      @template.costFigure(label = "Fair share", cost = cost.fairShare(), billing = cost.billing(), meaning = @`If each table passes its cost on to its consumers in equal parts. It can be summed over tables that feed no other.`)
      @template.costFigure(label = "Freed if it goes", cost = cost.freed(), billing = cost.billing(), meaning = @`It, and all that only it needs. It cannot be summed.@if(!cost.perhapsFreed().nothing())
        <span id="perhaps">Perhaps ${Money.inWords(cost.perhapsFreed(), cost.billing())} more, whose split is an estimate: a multi-insert's scan stays.</span>@endif`)
      @if(page.storage() != null)
        <div id="storage">
          <dt>Storage</dt>
          <dd class="amount">${Money.storageInWords(page.storage(), cost.billing())}</dd>
          <dd class="small muted">For its own files. It is in no other figure here, and can be summed over tables.</dd>
        </div>
      @endif
      @if(page.queries().count() > 0)
        @template.costFigure(label = "Queries that read it", cost = page.queries().cost(), text = Money.queriesInWords(page.queries(), cost.billing()), billing = cost.billing(), meaning = @`For ${page.queries().countInWords()}. Their users pay, so it is in no other figure here. It cannot be summed.`)
      @endif
    </dl>
    @if(!cost.caveats().isEmpty())
      <ul class="footnotes ruled">@for(var caveat : cost.caveats())<li>${caveat}</li>@endfor</ul>
    @endif
  </section>
  @template.curves(page)
  @if(!cost.upstream().isEmpty())
    <section class="panel" id="upstream">
      <header>
        <h2>Upstream</h2>
        <span class="muted">@if(cost.upstreamCount() > cost.upstream().size())the dearest ${cost.upstream().size()} of @endif${Words.count(cost.upstreamCount(), "dataset")}</span>
      </header>
      <div class="scroll tall" tabindex="0">
        <table>
          <thead><tr><th>Dataset</th><th class="figure">Own cost</th><th class="figure">In the fair share</th><th>If this table goes</th></tr></thead>
          <tbody>
            @for(var source : cost.upstream())
              <tr>
                <td class="name"><a href="${page.hrefOf(source).toString()}">${source.urn().label()}</a></td>
                <td class="figure"><span class="${source.own() == null ? "unknown" : null}">${Money.ownInWords(source.own(), cost.billing())}</span></td>
                <td class="figure">${Math.round(100 * source.share())}%</td>
                <td>@if(source.freed())<span class="tag accent">freed</span>@else<span class="muted">stays</span>@endif</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @if(!page.charges().items().isEmpty())@template.charges(page)@endif
</div>
`)

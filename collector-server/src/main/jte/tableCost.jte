@param TableCostPage page
!{var cost = page.cost();}
!{var table = page.table();}
@template.layout(title = Say.text("Cost of {0}", table.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Cost of <a href='{0}'>{1}</a>", Href.dataset(table.urn(), table.incarnation(), table.dropped()), table.urn().label())}</h1>
  @if(table.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
  @template.periodForm(page.href(), cost.period())
  <p class="subtitle muted">${Say.text("What YARN allotted to make it, on days cut in {0}.", cost.billing().timeZone().getId())} <a href="${page.bill().toString()}">${Say.text("All tables")}</a></p>
</header>
<div class="stack">
  <section class="panel" id="figures">
    <dl class="figures">
      @template.costFigure(label = Say.text("Own cost"), cost = cost.own(), text = Money.ownInWords(cost.own(), cost.billing()), billing = cost.billing(), meaning = @`${Say.text("Can be summed over tables.")}@if(!cost.failed().nothing() || !cost.idle().nothing())
        <span id="waste">${Say.html("Waste in it: <span class='{0}'>{1} failed</span>, {2} idle.", cost.failed().nothing() ? null : "bad", Money.inWords(cost.failed(), cost.billing()), Money.inWords(cost.idle(), cost.billing()))}</span>@endif`)
      @template.costFigure(label = Say.text("With all upstream"), cost = cost.withUpstream(), billing = cost.billing(), meaning = @`${Say.text("Each table once. It cannot be summed, since tables share their upstream.")}`)
      @template.costFigure(label = Say.text("Fair share"), cost = cost.fairShare(), billing = cost.billing(), meaning = @`${Say.text("If each table passes its cost on to its consumers in equal parts. It can be summed over tables that feed no other.")}`)
      @template.costFigure(label = Say.text("Freed if it goes"), cost = cost.freed(), billing = cost.billing(), meaning = @`${Say.text("It, and all that only it needs. It cannot be summed.")}@if(!cost.perhapsFreed().nothing())
        <span id="perhaps">${Say.text("Perhaps {0} more, whose split is an estimate: a multi-insert's scan stays.", Money.inWords(cost.perhapsFreed(), cost.billing()))}</span>@endif`)
      @if(page.storage() != null)
        <div id="storage">
          <dt>${Say.text("Storage")}</dt>
          <dd class="amount">${Money.storageInWords(page.storage(), cost.billing())}</dd>
          <dd class="small muted">${Say.text("For its own files. It is in no other figure here, and can be summed over tables.")}</dd>
        </div>
      @endif
      @if(page.queries().count() > 0)
        @template.costFigure(label = Say.text("Queries that read it"), cost = page.queries().cost(), text = Money.queriesInWords(page.queries(), cost.billing()), billing = cost.billing(), meaning = @`${Say.html("For {0}. Their users pay, so it is in no other figure here. It cannot be summed.", Say.told(page.queries().countInWords()))}`)
      @endif
    </dl>
    @if(!cost.caveats().isEmpty())
      <ul class="footnotes ruled">@for(var caveat : cost.caveats())<li>${Say.told(caveat)}</li>@endfor</ul>
    @endif
  </section>
  @template.curves(page)
  @if(!cost.upstream().isEmpty())
    <section class="panel" id="upstream">
      <header>
        <h2>${Say.text("Upstream")}</h2>
        <span class="muted">@if(cost.upstreamCount() > cost.upstream().size())${Say.text("the dearest {0} of {1}", cost.upstream().size(), Words.count(cost.upstreamCount(), "dataset"))}@else${Words.count(cost.upstreamCount(), "dataset")}@endif</span>
      </header>
      <div class="scroll tall" tabindex="0">
        <table>
          <thead><tr><th>${Say.text("Dataset")}</th><th class="figure">${Say.text("Own cost")}</th><th class="figure">${Say.text("In the fair share")}</th><th>${Say.text("If this table goes")}</th></tr></thead>
          <tbody>
            @for(var source : cost.upstream())
              <tr>
                <td class="name"><a href="${page.hrefOf(source).toString()}">${source.urn().label()}</a></td>
                <td class="figure"><span class="${source.own() == null || source.own().nothing() ? "unknown" : null}">${Money.ownInWords(source.own(), cost.billing())}</span></td>
                <td class="figure">${Math.round(100 * source.share())}%</td>
                <td>@if(source.freed())<span class="tag accent">${Say.text("freed")}</span>@else<span class="muted">${Say.text("stays")}</span>@endif</td>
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

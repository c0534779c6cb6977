@param dev.wakeline.collector.accounting.RunCost cost
<section class="panel" id="cost">
  <header>
    <h2>${Say.text("Cost")}</h2>
    <span class="aside">@if(cost.cost() == null)${Say.told(cost.stateInWords())}@elseif(cost.provisional())${Say.text("{0} so far", Money.inWords(cost.cost(), cost.billing()))}@else${Money.inWords(cost.cost(), cost.billing())}@endif</span>
  </header>
  @if(cost.cost() == null || cost.shares().isEmpty())
    <p class="empty">
      ${Say.told(cost.explanation())}
      @for(String id : cost.uncollected())
        <a href="${ApplicationPage.href(id).toString()}"><code>${id}</code></a>
      @endfor
    </p>
  @endif
  @if(!cost.shares().isEmpty())
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Application")}</th><th>${Say.text("Billed to")}</th>@template.costHeadings(cost.billing())</tr></thead>
        <tbody>
        @for(var share : cost.shares())
          <tr>
            <td class="tight"><a href="${ApplicationPage.href(share.application()).toString()}"><code>${share.application()}</code></a></td>
            @template.shareCells(share, cost.billing())
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

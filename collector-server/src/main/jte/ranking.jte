@import dev.wakeline.collector.attribution.Part
@import dev.wakeline.collector.cost.RankingQuery
@param CostsPage page
!{var bill = page.bill();}
!{var money = bill.billing().currency() != null;}
!{var all = page.query().of() == RankingQuery.Of.ALL;}
!{var unit = money ? "" : ", vcore-h";}
<div class="scroll" tabindex="0" role="group" aria-label="Ranking">
  <table>
    <thead>
      <tr>
        <th class="sentence">${CostsPage.word(page.query().by())}</th>
        @if(money)<th class="figure">${bill.billing().currency().toString()}</th>@endif
        <th class="figure">vcore-hours</th>
        <th class="figure">GiB-hours</th>
        <th class="figure">Share</th>
        <th class="figure" title="Against ${bill.previousPeriod().from().toString()} to ${bill.previousPeriod().to().toString()}">Change</th>
        <th class="figure wide-only">Failed${unit}</th>
        <th class="figure wide-only" title="Application masters, and containers that ran no task">Idle${unit}</th>
        <th class="figure wide-only" title="Split by wall time, rows or equal parts. The rest is measured.">Estimated${unit}</th>
      </tr>
    </thead>
    <tbody>
    @for(var item : bill.items())
      !{var href = page.hrefOf(item);}
      <tr>
        <td class="name">@if(href == null)${CostsPage.labelOf(item)}@else<a href="${href.toString()}">${CostsPage.labelOf(item)}</a>@endif@if(item.incarnation() != null && item.incarnation() > 1) <span class="tag">incarnation ${item.incarnation()}</span>@endif</td>
        @template.costCells(item.cost(), money)
        <td class="figure"><meter class="wide-only" value="${Money.ratio(item.cost(), bill.total())}" aria-hidden="true"></meter><span class="percent">${Money.percent(item.cost(), bill.total())}</span></td>
        <td class="figure" title="Before: ${Money.inWords(item.previous(), bill.billing())}">${Money.change(item.cost(), item.previous())}</td>
        @for(var part : java.util.List.of(item.failed(), item.idle(), item.estimated()))
          <td class="figure wide-only">@if(part.nothing())@template.none("None")@elseif(money)@template.cost(part)@else${Money.hours(part.vcoreHours())}@endif</td>
        @endfor
      </tr>
    @endfor
    </tbody>
    <tfoot>
    @for(var part : bill.parts().entrySet())
      <tr>
        <td>${part.getKey() == Part.TABLES ? "All" : "+"} ${part.getKey().lowerCase()}</td>
        @template.costCells(part.getValue(), money)
        <td class="figure">${Money.percent(part.getValue(), bill.total())}</td>
        <td class="figure"></td>
        <td class="muted small wide-only" colspan="3">${part.getKey().meaning()}</td>
      </tr>
    @endfor
      <tr class="total">
        <td>= ${all ? "YARN's total" : "all " + CostsPage.word(page.query().of())}</td>
        @template.costCells(bill.total(), money)
        <td></td>
        <td class="figure" title="Before: ${Money.inWords(bill.previousTotal(), bill.billing())}">${Money.change(bill.total(), bill.previousTotal())}</td>
        <td class="muted small wide-only" colspan="3">@if(!bill.provisional().nothing())${Money.inWords(bill.provisional(), bill.billing())} of it is provisional: its applications still run@endif</td>
      </tr>
    @for(var late : bill.adjustments())
      <tr>
        <td>+ adjustment of <a href="${CostsPage.href(late.of()).with("asKnown", true).toString()}">${late.of().toString()}</a></td>
        @template.costCells(late.cost(), money)
        <td colspan="2"></td>
        <td class="muted small wide-only" colspan="3">Found after that month was closed</td>
      </tr>
    @endfor
    @if(!bill.adjustments().isEmpty())
      <tr class="total"><td>= billed</td>@template.costCells(bill.billed(), money)<td colspan="2"></td><td class="wide-only" colspan="3"></td></tr>
    @endif
    @if(bill.storage() != null)
      <tr id="storage">
        <td>+ <a href="${StoragePage.in(bill.period()).toString()}">storage</a></td>
        @if(money)<td class="figure">${Money.storageAmount(bill.storage())}</td>@endif
        <td colspan="4"></td>
        <td class="muted small wide-only" colspan="3">${Money.hours(bill.storage().gibMonths())} GiB-months of the tables' files</td>
      </tr>
    @endif
    @if(bill.withStorage() != null)
      <tr class="total"><td>= with storage</td><td class="figure">${Money.amount(bill.withStorage(), false)}</td><td colspan="4"></td><td class="wide-only" colspan="3"></td></tr>
    @endif
    </tfoot>
  </table>
</div>

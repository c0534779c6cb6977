@import dev.wakeline.collector.attribution.Part
@import dev.wakeline.collector.cost.RankingQuery
@param CostsPage page
!{var bill = page.bill();}
!{var money = bill.billing().currency() != null;}
!{var all = page.query().of() == RankingQuery.Of.ALL;}
<div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Ranking")}">
  <table>
    <thead>
      <tr>
        <th>${CostsPage.headingOf(page.query().by())}</th>
        @if(money)<th class="figure">${bill.billing().currency().toString()}</th>@endif
        <th class="figure">${Say.text("Vcore-hours")}</th>
        <th class="figure">${Say.text("GiB-hours")}</th>
        <th class="figure">${Say.text("Share")}</th>
        <th class="figure" title="${Say.text("Against {0} to {1}", bill.previousPeriod().from(), bill.previousPeriod().to())}">${Say.text("Change||of cost")}</th>
        <th class="figure wide-only">${page.inUnit(Say.text("Failed"))}</th>
        <th class="figure wide-only" title="${Say.text("Application masters, and containers that ran no task")}">${page.inUnit(Say.text("Idle"))}</th>
        <th class="figure wide-only" title="${Say.text("Split by wall time, rows or equal parts. The rest is measured.")}">${page.inUnit(Say.text("Estimated"))}</th>
      </tr>
    </thead>
    <tbody>
    @for(var item : bill.items())
      !{var href = page.hrefOf(item);}
      <tr>
        <td class="name">@if(href == null)${CostsPage.labelOf(item)}@else<a href="${href.toString()}">${CostsPage.labelOf(item)}</a>@endif@if(item.incarnation() != null && item.incarnation() > 1) <span class="tag">${Say.text("incarnation {0}", item.incarnation())}</span>@endif</td>
        @template.costCells(item.cost(), money)
        <td class="figure"><meter class="wide-only" value="${Money.ratio(item.cost(), bill.total())}" aria-hidden="true"></meter><span class="percent">${Money.percent(item.cost(), bill.total())}</span></td>
        <td class="figure" title="${Say.text("Before: {0}", Money.inWords(item.previous(), bill.billing()))}">${Money.change(item.cost(), item.previous())}</td>
        @for(var part : java.util.List.of(item.failed(), item.idle(), item.estimated()))
          <td class="figure wide-only">@if(part.nothing())@template.none(Say.text("None"))@elseif(money)@template.cost(part)@else${Money.hours(part.vcoreHours())}@endif</td>
        @endfor
      </tr>
    @endfor
    </tbody>
    <tfoot>
    @for(var part : bill.parts().entrySet())
      <tr>
        <td>${part.getKey() == Part.TABLES ? "" : "+ "}${CostsPage.labelOf(part.getKey())}</td>
        @template.costCells(part.getValue(), money)
        <td class="figure">${Money.percent(part.getValue(), bill.total())}</td>
        <td class="figure"></td>
        <td class="muted small wide-only" colspan="3">${Say.told(part.getKey().meaning())}</td>
      </tr>
    @endfor
      <tr class="total">
        <td>= ${all ? Say.text("YARN's total") : Say.text("all {0}||of the bill", CostsPage.labelOf(page.query().of()))}</td>
        @template.costCells(bill.total(), money)
        <td></td>
        <td class="figure" title="${Say.text("Before: {0}", Money.inWords(bill.previousTotal(), bill.billing()))}">${Money.change(bill.total(), bill.previousTotal())}</td>
        <td class="muted small wide-only" colspan="3">@if(!bill.provisional().nothing())${Say.text("{0} of it is provisional: its applications still run", Money.inWords(bill.provisional(), bill.billing()))}@endif</td>
      </tr>
    @for(var late : bill.adjustments())
      <tr>
        <td>${Say.html("+ adjustment of <a href='{0}'>{1}</a>", CostsPage.href(late.of()).with("asKnown", true), late.of())}</td>
        @template.costCells(late.cost(), money)
        <td class="figure" colspan="2"></td>
        <td class="muted small wide-only" colspan="3">${Say.text("Found after that month was closed")}</td>
      </tr>
    @endfor
    @if(!bill.adjustments().isEmpty())
      <tr class="total"><td>${Say.text("= billed")}</td>@template.costCells(bill.billed(), money)<td class="figure" colspan="2"></td><td class="wide-only" colspan="3"></td></tr>
    @endif
    @if(page.awaitsStorage())
      <tr id="storage">
        <td>+ <a href="${StoragePage.in(bill.period()).toString()}">${Say.text("storage")}</a></td>
        <td class="muted small" colspan="${money ? 5 : 4}">${Say.text("Being worked out: reload in a moment to see it.")}</td><td class="wide-only" colspan="3"></td>
      </tr>
    @elseif(bill.storage() != null)
      <tr id="storage">
        <td>+ <a href="${StoragePage.in(bill.period()).toString()}">${Say.text("storage")}</a></td>
        @if(money)<td class="figure">${Money.storageAmount(bill.storage())}</td>@endif
        <td class="muted small" colspan="4">@if(!page.storage().current())${Say.html("worked out at {0}", @`@template.time(page.storage().workedOutAt())`)}@endif</td>
        <td class="muted small wide-only" colspan="3">${Say.text("{0} GiB-months of the tables' files", Money.hours(bill.storage().gibMonths()))}</td>
      </tr>
    @endif
    @if(bill.withStorage() != null)
      <tr class="total"><td>${Say.text("= with storage")}</td><td class="figure">${Money.amount(bill.withStorage(), false)}</td><td class="figure" colspan="4"></td><td class="wide-only" colspan="3"></td></tr>
    @endif
    </tfoot>
  </table>
</div>

@import dev.wakeline.collector.attribution.Part
@import dev.wakeline.collector.cost.RankingQuery
@param CostsPage page
!{var bill = page.bill();}
!{var money = bill.billing().currency() != null;}
!{var all = page.query().of() == RankingQuery.Of.ALL;}
!{var stored = bill.hasStorageOnLines();}
@for(var part : bill.parts().entrySet())
  <tr>
    <td>${part.getKey() == Part.TABLES ? "" : "+ "}${CostsPage.labelOf(part.getKey())}</td>
    @template.costCells(part.getValue(), money)
    <td class="figure">${Money.percent(part.getValue(), bill.total())}</td>
    <td class="figure"></td>
    @if(stored)<td class="figure"></td>@endif<td class="muted small wide-only" colspan="3">${Say.told(part.getKey().meaning())}</td>
  </tr>
@endfor
  <tr class="total">
    <td>= ${all ? Say.text("YARN's total") : Say.text("all {0}||of the bill", CostsPage.labelOf(page.query().of()))}</td>
    @template.costCells(bill.total(), money)
    <td></td>
    <td class="figure" title="${Say.text("Before: {0}", Money.inWords(bill.previousTotal(), bill.billing()))}">${Money.change(bill.total(), bill.previousTotal())}</td>
    @if(stored)<td class="figure"></td>@endif<td class="muted small wide-only" colspan="3">@if(!bill.provisional().nothing())${Say.text("{0} of it is provisional: its applications still run", Money.inWords(bill.provisional(), bill.billing()))}@endif</td>
  </tr>
@for(var late : bill.adjustments())
  @for(var part : late.domains())@template.adjustmentRow(page, late.of(), part.name(), part.cost())@endfor
  @if(!late.rest().free())@template.adjustmentRow(page, late.of(), late.domains().isEmpty() ? null : Say.text("the rest"), late.rest())@endif
@endfor
@if(!bill.adjustments().isEmpty())@template.billedRow(page, bill.billed())@endif
@if(page.awaitsStorage())
  <tr id="storage">
    <td>+ <a href="${StoragePage.in(bill.period()).toString()}">${Say.text("storage")}</a></td>
    <td class="muted small" colspan="${money ? 5 : 4}">${Say.text("Being worked out: reload in a moment to see it.")}</td>@if(stored)<td class="figure"></td>@endif<td class="wide-only" colspan="3"></td>
  </tr>
@elseif(bill.storage() != null)
  <tr id="storage">
    <td>+ <a href="${StoragePage.in(bill.period()).toString()}">${Say.text("storage")}</a></td>
    @if(money)<td class="figure">${Money.storageAmount(bill.storage())}</td>@endif
    <td class="muted small" colspan="4">@if(page.storage() != null && !page.storage().current())${Say.html("worked out at {0}", @`@template.time(page.storage().workedOutAt())`)}@endif</td>
    @if(stored)<td class="figure"></td>@endif<td class="muted small wide-only" colspan="3">${Say.text("{0} GiB-months of the tables' files", Money.hours(bill.storage().gibMonths()))}</td>
  </tr>
@endif
@if(bill.withStorage() != null)
  <tr class="total"><td>${Say.text("= with storage")}</td><td class="figure">${Money.amount(bill.withStorage(), false)}</td><td class="figure" colspan="4"></td>@if(stored)<td class="figure"></td>@endif<td class="wide-only" colspan="3"></td></tr>
@endif

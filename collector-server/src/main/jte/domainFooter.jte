@import dev.wakeline.collector.cost.Cost
@param CostsPage page
!{var domain = page.bill().domain();}
!{var adjustments = page.bill().adjustmentsOfDomain();}
<tr class="total"><td>= ${CostsPage.labelOf(domain)}</td>@template.rankingCells(page, domain)</tr>
@for(var late : adjustments.entrySet())@template.adjustmentRow(page, late.getKey(), null, late.getValue())@endfor
@if(!adjustments.isEmpty())@template.billedRow(page, adjustments.values().stream().reduce(domain.cost(), Cost::plus))@endif

@param CostsPage page
@param java.time.YearMonth month
@param String whose
@param dev.wakeline.collector.cost.Cost cost
!{var money = page.bill().billing().currency() != null;}
<tr>
  <td>${Say.html("+ adjustment of <a href='{0}'>{1}</a>", CostsPage.href(month).with("by", page.query().goesByDomains() ? "domain" : null).with("asKnown", true), month)}@if(whose != null) · ${whose}@endif</td>
  @template.costCells(cost, money)
  <td class="figure" colspan="${page.bill().hasStorageOnLines() ? 3 : 2}"></td>
  <td class="muted small wide-only" colspan="3">${Say.text("Found after that month was closed")}</td>
</tr>

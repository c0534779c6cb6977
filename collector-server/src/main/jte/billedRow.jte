@param CostsPage page
@param dev.wakeline.collector.cost.Cost billed
!{var money = page.bill().billing().currency() != null;}
<tr class="total">
  <td>${Say.text("= billed")}</td>
  @template.costCells(billed, money)
  <td class="figure" colspan="${page.bill().hasStorageOnLines() ? 3 : 2}"></td>
  <td class="wide-only" colspan="3"></td>
</tr>

@import dev.wakeline.collector.cost.Cost
@param Cost before
@param Cost after
<td class="figure">@template.cost(before)</td><td class="figure">@template.cost(after)</td><td class="figure">${Money.change(after, before)}</td>

@param CostsPage page
@param dev.wakeline.collector.cost.Ranking.Item item
!{var bill = page.bill();}
!{var money = bill.billing().currency() != null;}
!{var whole = bill.domain() == null ? bill.total() : bill.domain().cost();}
@if(item.cost().nothing())
  @for(int cell = money ? 4 : 3; cell > 0; cell--)<td class="figure">@template.none(Say.text("No usage on YARN is known"))</td>@endfor
@else
  @template.costCells(item.cost(), money)
  <td class="figure"><meter class="wide-only" value="${Money.ratio(item.cost(), whole)}" aria-hidden="true"></meter><span class="percent">${Money.percent(item.cost(), whole)}</span></td>
@endif
<td class="figure" title="${Say.text("Before: {0}", Money.inWords(item.previous(), bill.billing()))}">${Money.change(item.cost(), item.previous())}</td>
@if(bill.hasStorageOnLines())
  <td class="figure">@if(item.storage() != null)${page.storageOf(item.storage())}@elseif(item.urn() != null || item.kind().equals("domain"))@template.none(Say.text("Not measured"))@endif</td>
@endif
@for(var part : java.util.List.of(item.failed(), item.idle(), item.estimated()))
  <td class="figure wide-only">@if(part.nothing())@template.none(Say.text("None"))@elseif(money)@template.cost(part)@else${Money.hours(part.vcoreHours())}@endif</td>
@endfor

@param CostsPage page
!{var bill = page.bill();}
!{var money = bill.billing().currency() != null;}
!{var stored = bill.hasStorageOnLines();}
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
        @if(stored)<th class="figure" title="${Say.text("What the tables' files cost. It is in no other column.")}">${page.storageIsPriced() ? Say.text("Storage") : Say.text("Storage, GiB-months")}</th>@endif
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
        @template.rankingCells(page, item)
      </tr>
    @endfor
    </tbody>
    <tfoot>@if(bill.domain() == null)@template.billFooter(page)@else@template.domainFooter(page)@endif</tfoot>
  </table>
</div>

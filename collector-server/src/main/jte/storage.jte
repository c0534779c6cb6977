@import dev.wakeline.collector.cost.RankingQuery
@param StoragePage page
!{var bill = page.bill();}
!{var money = !bill.prices().isEmpty();}
@template.layout(title = "Storage", status = page.status(), content = @`
<header class="heading">
  <h1>Storage</h1>
  @template.periodForm(page.list(), bill.period())
  <p class="subtitle muted">What the tables' files take up before replication, on days cut in ${bill.billing().timeZone().getId()}. <a href="${PricesPage.PATH}#storage-prices">Prices</a></p>
</header>
@for(var caveat : bill.caveats())
  <p class="note warn caveat">${caveat}</p>
@endfor
<section class="panel" id="storage">
  <header>
    <nav class="tabs" aria-label="Ranked by">
      @for(var by : RankingQuery.By.values())
        <a href="${page.ranking(by).toString()}">by ${CostsPage.word(by)}</a>
      @endfor
      <a href="${page.list().toString()}" aria-current="true">storage</a>
    </nav>
    <a class="small aside" href="${page.csv().toString()}" download>CSV</a>
  </header>
  @if(bill.count() == 0)
    <p class="empty">No files were measured in this period. <code>wakeline collect hdfs --from hdfs://ns1/warehouse</code> measures the tables in that folder.</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="Storage">
      <table>
        <thead>
          <tr>
            <th>Table</th>
            @if(money)<th class="figure">${bill.billing().currency().toString()}</th>@endif
            <th class="figure">GiB-months</th>
            <th class="figure">Share</th>
            <th class="figure">Last size</th>
          </tr>
        </thead>
        <tbody>
        @for(var item : bill.items())
          <tr>
            <td class="name"><a href="${page.hrefOf(item).toString()}">${item.urn().label()}</a>@if(item.incarnation() > 1) <span class="tag">incarnation ${item.incarnation()}</span>@endif</td>
            @if(money)<td class="figure">${Money.storageAmount(item.cost())}</td>@endif
            <td class="figure">${Money.hours(item.cost().gibMonths())}</td>
            <td class="figure"><meter class="wide-only" value="${page.shareOf(item)}" aria-hidden="true"></meter><span class="percent">${Money.percent(page.shareOf(item))}</span></td>
            <td class="figure">@if(item.bytes() == null)<span class="muted">dropped</span>@else${Words.size(item.bytes())}@endif</td>
          </tr>
        @endfor
        </tbody>
        <tfoot>
          <tr class="total">
            <td>= all storage</td>
            @if(money)<td class="figure">${Money.storageAmount(bill.total())}</td>@endif
            <td class="figure">${Money.hours(bill.total().gibMonths())}</td>
            <td colspan="2"></td>
          </tr>
        </tfoot>
      </table>
    </div>
    @template.pager(page.pager())
  @endif
</section>
<ul class="footnotes">@for(var price : bill.prices())<li>${price.inWords()}</li>@endfor</ul>
`)

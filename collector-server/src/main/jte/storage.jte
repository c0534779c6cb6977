@param StoragePage page
!{var bill = page.bill();}
!{var money = !bill.prices().isEmpty();}
@template.layout(title = Say.text("Storage"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Storage")}</h1>
  @template.periodForm(page.list(), bill.period())
  <p class="subtitle muted">${Say.text("What the tables' files take up before replication, on days cut in {0}.", bill.billing().timeZone().getId())}</p>
</header>
@template.workedOut(page.whole())
@for(var caveat : bill.caveats())
  <p class="note warn caveat">${Say.told(caveat)}</p>
@endfor
<section class="panel" id="storage">
  <header>
    <h2>${Say.text("Tables")}</h2>
    <a class="small aside" href="${page.csv().toString()}" download>CSV</a>
  </header>
  @if(bill.count() == 0)
    <p class="empty">${Say.html("No files were measured in this period. <code>wakeline collect hdfs --from hdfs://ns1/warehouse</code> measures the tables in that folder.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Storage")}">
      <table>
        <thead>
          <tr>
            <th>${Say.text("Table")}</th>
            @if(money)<th class="figure">${bill.billing().currency().toString()}</th>@endif
            <th class="figure">${Say.text("GiB-months")}</th>
            <th class="figure">${Say.text("Share")}</th>
            <th class="figure">${Say.text("Last size")}</th>
          </tr>
        </thead>
        <tbody>
        @for(var item : bill.items())
          <tr>
            <td class="name"><a href="${page.hrefOf(item).toString()}">${item.urn().label()}</a>@if(item.incarnation() > 1) <span class="tag">${Say.text("incarnation {0}", item.incarnation())}</span>@endif</td>
            @if(money)<td class="figure">${Money.storageAmount(item.cost())}</td>@endif
            <td class="figure">${Money.hours(item.cost().gibMonths())}</td>
            <td class="figure"><meter class="wide-only" value="${page.shareOf(item)}" aria-hidden="true"></meter><span class="percent">${Money.percent(page.shareOf(item))}</span></td>
            <td class="figure">@if(item.bytes() == null)<span class="muted">${Say.text("dropped")}</span>@else${Words.size(item.bytes())}@endif</td>
          </tr>
        @endfor
        </tbody>
        <tfoot>
          <tr class="total">
            <td>${Say.text("= all storage")}</td>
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
<ul class="footnotes">@for(var price : bill.prices())<li>${Say.told(price.inWords())}</li>@endfor</ul>
`)

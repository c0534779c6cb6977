@param PricesPage page
<section class="panel" id="storage-prices">
  <header><h2>${Say.text("Storage")}</h2><span class="muted">${Say.text("sizes are before replication, so put that in the price")}</span></header>
  @if(Visit.mayAdminister())
    <form class="controls subscribe" method="post" action="${PriceRoutes.CHANGE_STORAGE}" aria-label="${Say.text("New price of storage")}">
      <label>${Say.text("From||price")} <input type="date" name="from" value="${page.typed("from", page.today().withDayOfMonth(1))}" required></label>
      <label>${Say.text("Under")} <input name="under" value="${page.typed("under", null)}" size="24" placeholder="${Say.text("everywhere, or hdfs://ns1/cold")}"></label>
      <label>${Say.text("A GiB-month")} <input name="gibMonth" value="${page.typed("gibMonth", null)}" size="7" inputmode="decimal" required></label>
      <label>${Say.text("Note")} <input name="note" value="${page.typed("note", null)}" size="20"></label>
      <button>${Say.text("Add")}</button>
    </form>
  @endif
  @if(page.list().storagePrices().isEmpty())
    <p class="empty">${Say.html("None, so <a href='{0}'>storage</a> is shown in GiB-months and no money.", StoragePage.PATH)}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Prices of storage")}">
      <table>
        <thead><tr><th>${Say.text("From||price")}</th><th>${Say.text("Under")}</th><th class="figure">${Say.text("{0} a GiB-month", page.list().billing().currency())}</th><th>${Say.text("Note")}</th>@if(Visit.mayAdminister())<th class="figure">${Say.text("Actions")}</th>@endif</tr></thead>
        <tbody>
        @for(var price : page.list().storagePrices())
          <tr>
            <td class="tight">${price.from().toString()}</td>
            <td>@if(price.under() == null)<span class="muted">${Say.text("everywhere")}</span>@else${price.under().toString()}@endif</td>
            <td class="figure">${price.gibMonth().toPlainString()}</td>
            <td>${price.note()}</td>
            @if(Visit.mayAdminister())
              <td><form class="row-actions" method="post" action="${PricesPage.removalOf(price).toString()}"><button>${Say.text("Remove")}</button></form></td>
            @endif
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

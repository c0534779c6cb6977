@param PricesPage page
<section class="panel" id="storage-prices">
  <header><h2>Storage</h2><span class="muted">sizes are before replication, so put that in the price</span></header>
  <form class="controls subscribe" method="post" action="${PriceRoutes.CHANGE_STORAGE}" aria-label="New price of storage">
    <label>From <input type="date" name="from" value="${page.typed("from", page.today().withDayOfMonth(1))}" required></label>
    <label>Under <input name="under" value="${page.typed("under", null)}" size="24" placeholder="everywhere, or hdfs://ns1/cold"></label>
    <label>A GiB-month <input name="gibMonth" value="${page.typed("gibMonth", null)}" size="7" inputmode="decimal" required></label>
    <label>Note <input name="note" value="${page.typed("note", null)}" size="20"></label>
    <button>Add</button>
  </form>
  @if(page.list().storagePrices().isEmpty())
    <p class="empty">None, so <a href="${StoragePage.PATH}">storage</a> is shown in GiB-months and no money.</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="Prices of storage">
      <table>
        <thead><tr><th>From</th><th>Under</th><th class="figure">${page.list().billing().currency().toString()} a GiB-month</th><th>Note</th><th class="figure">Actions</th></tr></thead>
        <tbody>
        @for(var price : page.list().storagePrices())
          <tr>
            <td class="tight">${price.from().toString()}</td>
            <td>@if(price.under() == null)<span class="muted">everywhere</span>@else${price.under().toString()}@endif</td>
            <td class="figure">${price.gibMonth().toPlainString()}</td>
            <td>${price.note()}</td>
            <td><form class="row-actions" method="post" action="${PricesPage.removalOf(price).toString()}"><button>Remove</button></form></td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

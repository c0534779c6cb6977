@param PricesPage page
!{var billing = page.list().billing();}
!{var closed = page.list().closedMonths();}
@template.layout(title = "Prices", status = page.status(), content = @`
<header class="heading">
  <h1>Prices</h1>
  <p class="subtitle muted">They turn YARN's usage and the tables' sizes into <a href="${CostsPage.PATH}">the bill</a>. A price holds from its day on. That of a queue outranks that of a cluster, and both outrank a general one.</p>
</header>
@if(page.refusal() != null)
  <p id="refusal" class="note bad" role="alert">${page.refusal()}</p>
@endif
<div class="stack">
  @if(page.preview() != null)
    @template.pricePreview(page)
  @endif
  <section class="panel" id="settings">
    <header><h2>Settings</h2></header>
    <form class="controls subscribe" method="post" action="${PriceRoutes.CONFIGURE}" aria-label="Settings">
      <label>Currency <input name="currency" value="${page.typed("currency", billing.currency())}" size="5" placeholder="CNY" disabled="${!closed.isEmpty()}"></label>
      <label>Days are cut in <input name="timeZone" value="${page.typed("timeZone", billing.timeZone())}" size="22" placeholder="Asia/Shanghai" disabled="${!closed.isEmpty()}"></label>
      @if(closed.isEmpty())<button>Save</button>@else<span class="muted">They are fixed while a month is closed.</span>@endif
    </form>
  </section>
  <section class="panel" id="prices">
    <header><h2>Price list</h2></header>
    @if(billing.currency() == null)
      <p class="empty">None, so the bill shows usage and no money. Set the currency first.</p>
    @else
      <form class="controls subscribe" method="post" action="${Href.to(PriceRoutes.CHANGE).with("preview", true).toString()}" aria-label="New price">
        <label>From <input type="date" name="from" value="${page.typed("from", page.today().withDayOfMonth(1))}" required></label>
        <label>Cluster <input name="cluster" value="${page.typed("cluster", null)}" size="10" placeholder="all"></label>
        <label>Queue <input name="queue" value="${page.typed("queue", null)}" size="14" placeholder="all"></label>
        <label>A vcore-hour <input name="vcoreHour" value="${page.typed("vcoreHour", null)}" size="7" inputmode="decimal" required></label>
        <label>A GiB-hour <input name="gibHour" value="${page.typed("gibHour", null)}" size="7" inputmode="decimal" required></label>
        <label>Note <input name="note" value="${page.typed("note", null)}" size="20"></label>
        <button>Preview</button>
      </form>
      @if(page.list().prices().isEmpty())
        <p class="empty">None, so the bill shows usage and no money.</p>
      @else
        <div class="scroll" tabindex="0" role="group" aria-label="Price list">
          <table>
            <thead><tr><th>From</th><th>Cluster</th><th>Queue</th><th class="figure">${billing.currency().toString()} a vcore-hour</th><th class="figure">${billing.currency().toString()} a GiB-hour</th><th>Note</th><th class="figure">Actions</th></tr></thead>
            <tbody>
            @for(var price : page.list().prices())
              <tr>
                <td class="tight">${price.from().toString()}</td>
                <td>@if(price.cluster() == null)<span class="muted">all</span>@else${price.cluster()}@endif</td>
                <td>@if(price.queue() == null)<span class="muted">all</span>@else${price.queue()}@endif</td>
                <td class="figure">${price.vcoreHour().toPlainString()}</td>
                <td class="figure">${price.gibHour().toPlainString()}</td>
                <td>${price.note()}</td>
                <td><form class="row-actions" method="post" action="${PricesPage.removalOf(price).toString()}"><button>Remove</button></form></td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
    @endif
  </section>
  @if(billing.currency() != null)@template.storagePrices(page)@endif
  <section class="panel" id="closed">
    <header><h2>Closed months</h2></header>
    @if(closed.isEmpty())
      <p class="empty">None. A month that is over can be closed on its bill, whose figures then never change.</p>
    @else
      <form class="summary" method="post" action="${PriceRoutes.REOPEN}">
        @for(var month : closed)<a href="${CostsPage.href(month).toString()}">${month.toString()}</a>@endfor
        !{var latest = closed.get(closed.size() - 1).toString();}
        <details class="aside"><summary>Reopen ${latest}</summary>Its bill will change by all that was learnt since. <button name="month" value="${latest}">Reopen it</button></details>
      </form>
    @endif
  </section>
</div>
`)

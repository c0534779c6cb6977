@param PricesPage page
!{var billing = page.list().billing();}
!{var closed = page.list().closedMonths();}
@template.layout(title = Say.text("Prices"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Prices")}</h1>
  <p class="subtitle muted">${Say.html("They turn YARN's usage and the tables' sizes into <a href='{0}'>the bill</a>. A price holds from its day on. That of a queue outranks that of a cluster, and both outrank a general one.", CostsPage.PATH)}</p>
</header>
@if(page.refusal() != null)
  <p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>
@endif
<div class="stack">
  @if(page.preview() != null)
    @template.pricePreview(page)
  @endif
  <section class="panel" id="settings">
    <header><h2>${Say.text("Settings")}</h2></header>
    @if(Visit.mayAdminister())
      <form class="controls subscribe" method="post" action="${PriceRoutes.CONFIGURE}" aria-label="${Say.text("Settings")}">
        <label>${Say.text("Currency")} <input name="currency" value="${page.typed("currency", billing.currency())}" size="5" placeholder="CNY" disabled="${!closed.isEmpty()}"></label>
        <label>${Say.text("Days are cut in")} <input name="timeZone" value="${page.typed("timeZone", billing.timeZone())}" size="22" placeholder="Asia/Shanghai" translate="no" disabled="${!closed.isEmpty()}"></label>
        @if(closed.isEmpty())<button>${Say.text("Save")}</button>@else<span class="muted">${Say.text("They are fixed while a month is closed.")}</span>@endif
      </form>
    @else
      <dl class="facts settings">
        @template.fact(label = Say.text("Currency"), value = billing.currency() == null ? null : billing.currency().toString())
        @template.fact(Say.text("Days are cut in"), billing.timeZone().getId())
      </dl>
    @endif
  </section>
  <section class="panel" id="prices">
    <header><h2>${Say.text("Price list")}</h2></header>
    @if(billing.currency() == null)
      <p class="empty">${Say.text("None, so the bill shows usage and no money. Set the currency first.")}</p>
    @else
      @if(Visit.mayAdminister())
        <form class="controls subscribe" method="post" action="${Href.to(PriceRoutes.CHANGE).with("preview", true).toString()}" aria-label="${Say.text("New price")}">
          <label>${Say.text("From||price")} <input type="date" name="from" value="${page.typed("from", page.today().withDayOfMonth(1))}" required></label>
          <label>${Say.text("Cluster")} <input name="cluster" value="${page.typed("cluster", null)}" size="8" placeholder="${Say.text("all")}"></label>
          <label>${Say.text("Queue")} <input name="queue" value="${page.typed("queue", null)}" size="10" placeholder="${Say.text("all")}"></label>
          <label>${Say.text("A vcore-hour")} <input name="vcoreHour" value="${page.typed("vcoreHour", null)}" size="7" inputmode="decimal" required></label>
          <label>${Say.text("A GiB-hour")} <input name="gibHour" value="${page.typed("gibHour", null)}" size="7" inputmode="decimal" required></label>
          <label>${Say.text("Note")} <input name="note" value="${page.typed("note", null)}" size="14"></label>
          <button>${Say.text("Preview")}</button>
        </form>
      @endif
      @if(page.list().prices().isEmpty())
        <p class="empty">${Say.text("None, so the bill shows usage and no money.")}</p>
      @else
        <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Price list")}">
          <table>
            <thead><tr><th>${Say.text("From||price")}</th><th>${Say.text("Cluster")}</th><th>${Say.text("Queue")}</th><th class="figure">${Say.text("{0} a vcore-hour", billing.currency())}</th><th class="figure">${Say.text("{0} a GiB-hour", billing.currency())}</th><th>${Say.text("Note")}</th>@if(Visit.mayAdminister())<th class="figure">${Say.text("Actions")}</th>@endif</tr></thead>
            <tbody>
            @for(var price : page.list().prices())
              <tr>
                <td class="tight">${price.from().toString()}</td>
                <td>@if(price.cluster() == null)<span class="muted">${Say.text("all")}</span>@else${price.cluster()}@endif</td>
                <td>@if(price.queue() == null)<span class="muted">${Say.text("all")}</span>@else${price.queue()}@endif</td>
                <td class="figure">${price.vcoreHour().toPlainString()}</td>
                <td class="figure">${price.gibHour().toPlainString()}</td>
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
    @endif
  </section>
  @if(billing.currency() != null)@template.storagePrices(page)@endif
  @template.domainTrial(page)
  <section class="panel" id="closed">
    <header><h2>${Say.text("Closed months")}</h2></header>
    @if(closed.isEmpty())
      <p class="empty">${Say.text("None. A month that is over can be closed on its bill, whose figures then never change.")}</p>
    @else
      <form class="summary" method="post" action="${PriceRoutes.REOPEN}">
        @for(var month : closed)<a href="${CostsPage.href(month).toString()}">${month.toString()}</a>@endfor
        !{var latest = closed.get(closed.size() - 1).toString();}
        @if(Visit.mayAdminister())
          <details class="aside"><summary>${Say.text("Reopen {0}", latest)}</summary>${Say.text("Its bill will change by all that was learnt since.")} <button name="month" value="${latest}">${Say.text("Reopen it")}</button></details>
        @endif
      </form>
    @endif
  </section>
</div>
`)

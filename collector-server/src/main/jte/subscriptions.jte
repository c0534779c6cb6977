@import dev.wakeline.collector.delivery.Subscription
@import dev.wakeline.collector.identity.Urn
@param NotificationsPage page
<section class="panel" id="subscriptions">
  <header><h2>${Say.text("Subscriptions")}</h2></header>
  @if(page.channels().isEmpty())
    <p class="empty">${Say.text("None. Add a channel first.")}</p>
  @else
    <form class="controls subscribe" method="post" action="${NotificationRoutes.SUBSCRIBE}" aria-label="${Say.text("Subscribe")}">
      <label>${Say.text("By||subscription")}
<select name="kind">
          @for(var kind : Subscription.Kind.values())
            @if(kind != Subscription.Kind.EVERY_OWNER || page.hasMail())
              <option value="${kind.lowerCase()}" selected="${page.typed("kind").equals(kind.lowerCase())}">${NotificationsPage.words(kind)}</option>
            @endif
          @endfor
        </select>
      </label>
      <input name="target" value="${page.typed("target")}" size="30" aria-label="${Say.text("Table, pattern, domain or owner")}" placeholder="${Say.text("dw.orders, dw.pay_* or pay-team")}">
      <label>${Say.text("To||channel")}
<select name="channel">
          @for(var channel : page.channels())
            <option value="${channel.name()}" selected="${page.typed("channel").equals(channel.name())}">${channel.name()}</option>
          @endfor
        </select>
      </label>
      @if(page.hasMail())
        <label>${Say.text("Address, for mail")} <input name="address" value="${page.typed("address")}" size="46" placeholder="${Say.text("team@example.com or {owner}@example.com")}"></label>
      @endif
      <label><input type="checkbox" name="highOnly" value="true" checked="${page.typed("highOnly").equals("true")}"> ${Say.text("High alerts only")}</label>
      <button>${Say.text("Subscribe")}</button>
    </form>
    @if(page.subscriptions().isEmpty())
      <p class="empty">${Say.html("None, so no channel gets any alert. The pattern <code>*</code> takes them all.")}</p>
    @else
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Subscriptions")}">
        <table>
          <thead><tr><th>${Say.text("By||subscription")}</th><th>${Say.text("Follows")}</th><th>${Say.text("Alerts")}</th><th>${Say.text("Channel")}</th><th>${Say.text("Address")}</th><th class="figure">${Say.text("Actions")}</th></tr></thead>
          <tbody>
          @for(var wish : page.subscriptions())
            <tr>
              <td class="tight">${NotificationsPage.words(wish.kind())}</td>
              <td class="name">
                @if(wish.kind() == Subscription.Kind.TABLE)
                  <a href="${Href.dataset(Urn.stored(wish.target())).toString()}">${Urn.stored(wish.target()).label()}</a>
                @elseif(wish.kind() == Subscription.Kind.DOMAIN && wish.target().endsWith(Subscription.REMOVED))
                  <span class="warn">${Say.text("{0}, which was removed", wish.target().replace(Subscription.REMOVED, ""))}</span>
                @elseif(wish.kind() == Subscription.Kind.DOMAIN)
                  <a href="${DomainPage.href(wish.target()).toString()}">${wish.target()}</a>
                @elseif(wish.target() == null)
                  <span class="muted">${Say.text("whoever is concerned")}</span>
                @else
                  <code>${wish.target()}</code>
                @endif
              </td>
              <td class="tight">${wish.highOnly() ? Say.text("high only") : Say.text("all")}</td>
              <td class="tight">${wish.channel()}</td>
              <td class="tight">@if(wish.address() == null)@template.none(Say.text("Only mail has an address"))@else${wish.address()}@endif</td>
              <td><form class="row-actions" method="post" action="${Href.to(NotificationRoutes.UNSUBSCRIBE).with("id", wish.id()).toString()}"><button>${Say.text("Unsubscribe")}</button></form></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
    @template.pager(page.pager())
  @endif
</section>

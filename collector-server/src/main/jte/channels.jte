@import dev.wakeline.collector.delivery.ChannelKind
@import dev.wakeline.collector.delivery.Delivery
@param NotificationsPage page
<section class="panel" id="channels">
  <header>
    <h2>${Say.text("Channels")}</h2>
    <nav class="controls aside" aria-label="${Say.text("Add a channel")}">
      <span class="muted">${Say.text("Add")}</span>
      @for(var kind : ChannelKind.values())
        <a href="${NotificationsPage.href("add", kind.lowerCase())}">${Say.told(kind.title())}</a>
      @endfor
    </nav>
  </header>
  @if(page.channels().isEmpty())
    <p class="empty">${Say.text("None, so alerts reach nobody outside these pages. Add a chat group, a mail server or a webhook.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Channels")}">
      <table>
        <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Kind")}</th><th>${Say.text("State")}</th><th class="figure">${Say.text("Waiting||messages")}</th><th>${Say.text("Last sent")}</th><th class="figure">${Say.text("Actions")}</th></tr></thead>
        @for(var channel : page.channels())
          <tbody>
            <tr>
              <td class="name">${channel.name()}</td>
              <td class="tight">${Say.told(channel.kind().title())}@if(channel.from() != null) <span class="muted">${Say.text("from {0}||mail", channel.from())}</span>@endif</td>
              <td>@template.state(NotificationsPage.stateOf(channel))</td>
              <td class="figure ${channel.waiting() > 0 ? "warn" : "muted"}">${Words.number(channel.waiting())}</td>
              <td class="muted">@if(channel.lastSentAt() == null)@template.none(Say.text("Nothing yet"))@else@template.time(channel.lastSentAt())@endif</td>
              <td>
                <form class="row-actions" method="post" action="${NotificationRoutes.TEST}">
                  @if(channel.from() != null)
                    <input type="email" name="to" placeholder="${channel.from()}" aria-label="${Say.text("Address for the test of {0}", channel.name())}">
                  @endif
                  <button name="name" value="${channel.name()}">${Say.text("Send a test")}</button>
                  <a href="${NotificationsPage.href("replace", channel.name())}">${Say.text("Replace")}</a>
                  <a href="${NotificationsPage.href("remove", channel.name())}">${Say.text("Remove")}</a>
                </form>
              </td>
            </tr>
            @if(channel.lastError() != null)
              <tr class="gaps"><td colspan="6"><span class="bad lead">${Say.told(channel.lastError())}</span>
                <span class="muted">${Say.text("Failing since {0}.", Words.time(channel.failingSince()))}@if(channel.waiting() > 0) ${Say.text("The next try is at {0}.", Words.time(channel.retryAt()))}@endif</span></td></tr>
            @endif
            @for(var missed : channel.unreached())
              <tr class="gaps"><td colspan="6"><span class="warn lead">@if(missed.state() == Delivery.State.FAILED)${Say.text("{0} for {1} could not be sent.", Words.count(missed.alerts(), "alert"), missed.recipient())}@else${Say.text("{0} for {1} will be tried again.", Words.count(missed.alerts(), "alert"), missed.recipient())}@endif</span>
                <span class="muted">${Say.told(missed.error())}</span></td></tr>
            @endfor
          </tbody>
        @endfor
      </table>
    </div>
  @endif
</section>

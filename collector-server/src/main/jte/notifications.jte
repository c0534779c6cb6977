@param NotificationsPage page
@template.layout(title = Say.text("Notifications"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Notifications")}</h1>
  <p class="subtitle muted">
    ${Say.text("A subscription picks alerts and leads them to a channel.")}
    @if(page.linksStayOnThisMachine())
      ${Say.html("Messages link to <code>{0}</code>, which only this machine can open: start the collector with <code>--public-url</code>.", page.site())}
    @else
      ${Say.html("Messages link to <code>{0}</code>.", page.site())}
    @endif
  </p>
</header>
@if(page.remark() != null)
  <p id="remark" class="note ${page.remark().bad() ? "bad" : ""}" role="${page.remark().bad() ? "alert" : "status"}">${Say.told(page.remark().text())}</p>
@endif
@if(page.removing() != null)
  <form class="note warn confirm" method="post" action="${NotificationRoutes.REMOVE}">
    <span>${Say.text("Remove {0} and its subscriptions?", page.removing().name())}@if(page.removing().waiting() > 0) ${Say.text("{0} will not be sent.", Words.count(page.removing().waiting(), "waiting alert"))}@endif</span>
    <button name="name" value="${page.removing().name()}">${Say.text("Remove")}</button>
    <a href="${NotificationsPage.PATH}">${Say.text("Keep it")}</a>
  </form>
@endif
<div class="stack">
  @if(page.editor() != null)
    @template.channelForm(page, page.editor())
  @endif
  @template.channels(page)
  @template.subscriptions(page)
</div>
`)

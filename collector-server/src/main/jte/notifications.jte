@param NotificationsPage page
@template.layout(title = "Notifications", status = page.status(), content = @`
<header class="heading">
  <h1>Notifications</h1>
  <p class="subtitle muted">A subscription picks alerts and leads them to a channel. Messages link to <code>${page.site().toString()}</code>@if(page.linksStayOnThisMachine()), which only this machine can open: start the collector with <code>--public-url</code>@endif.</p>
</header>
@if(page.remark() != null)
  <p id="remark" class="note ${page.remark().bad() ? "bad" : ""}" role="${page.remark().bad() ? "alert" : "status"}">${page.remark().text()}</p>
@endif
@if(page.removing() != null)
  <form class="note warn confirm" method="post" action="${NotificationRoutes.REMOVE}">
    <span>Remove ${page.removing().name()} and its subscriptions?@if(page.removing().waiting() > 0) ${Words.count(page.removing().waiting(), "waiting alert")} will not be sent.@endif</span>
    <button name="name" value="${page.removing().name()}">Remove</button>
    <a href="${NotificationsPage.PATH}">Keep it</a>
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

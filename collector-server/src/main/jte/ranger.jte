@param RangerPage page
!{var report = page.report();}
@template.layout(title = Say.text("Ranger policies"), content = @`
<header class="heading">
  <h1>${Say.text("Ranger policies")}</h1>
  <p class="subtitle muted">${Say.text("Apache Ranger is the only record of permissions. Wakeline writes its own policies there, and touches no others.")}</p>
</header>
<div class="stack">
<section class="panel" id="connection">
  <header>
    <h2>${Say.text("Connection||to Ranger")}</h2>
    @if(report.url() != null)
      <span class="muted">${Say.text("{0}, as {1}", report.url().toString(), report.user())}</span>
      <form class="aside" method="post" action="${RangerPage.RETRY}"><button>${Say.text("Compare now")}</button></form>
    @endif
  </header>
  @if(report.url() == null)
    <p class="empty">${Say.html("Not connected, so domains, requests and labels change no permission. Set <code>ranger.url</code>, <code>ranger.user</code>, <code>ranger.password-file</code> and <code>ranger.service.default</code> in the file of <code>serve --config</code>, and restart.")}</p>
  @else
    @template.rangerLinks(report.links())
  @endif
</section>
@if(report.url() != null || page.total() > 0)
  @template.rangerPolicies(page)
@endif
</div>
`)

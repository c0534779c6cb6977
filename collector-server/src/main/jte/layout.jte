@import dev.wakeline.collector.auth.Gate
@import dev.wakeline.collector.projection.Status
@import gg.jte.Content
@param String title
@param String section = ""
@param String words = ""
@param boolean includesDropped = false
@param Status status = null
@param Content content
@template.document(title = title, body = @`
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="20" height="20">Wakeline</a>
  <nav aria-label="Sections">
    <a href="/" aria-current="${section.equals("tables") ? "true" : null}">Tables</a>
    <a href="/alerts" aria-current="${section.equals("alerts") ? "true" : null}">Alerts</a>
    <a href="/changes" aria-current="${section.equals("changes") ? "true" : null}">Changes</a>
    <a href="/quality" aria-current="${section.equals("health") ? "true" : null}">Health</a>
    <a href="/costs" aria-current="${section.equals("costs") ? "true" : null}">Cost</a>
    <a href="/workflows" aria-current="${section.equals("workflows") ? "true" : null}">Workflows</a>
    <a href="/runs" aria-current="${section.equals("runs") ? "true" : null}">Runs</a>
    <a href="/applications" aria-current="${section.equals("applications") ? "true" : null}">Applications</a>
    <a href="/coverage" aria-current="${section.equals("coverage") ? "true" : null}">Coverage</a>
    <a href="/systems" aria-current="${section.equals("systems") ? "true" : null}">Systems</a>
    <a href="/sources" aria-current="${section.equals("sources") ? "true" : null}">Sources</a>
    <a href="/notifications" aria-current="${section.equals("notifications") ? "true" : null}">Notifications</a>
  </nav>
  <form role="search" action="/">
    <input type="search" name="q" value="${words}" aria-label="Search" placeholder="Search tables, or paste an id or path">
    @if(includesDropped)
      <input type="hidden" name="dropped" value="true">
    @endif
  </form>
  <form class="sign-out" method="post" action="${Gate.SIGN_OUT}"><button class="plain">Sign out</button></form>
</header>
<main id="main">
  @if(status != null && status.pendingEvents() + status.deadLetters() > 0)
    <p class="backlog" role="status">
      @if(status.pendingEvents() > 0)
        The catalog is catching up: ${Words.count(status.pendingEvents(), "event")} still to apply.
      @endif
      @if(status.deadLetters() > 0)
        ${Words.count(status.deadLetters(), "event")} could not be applied, so the catalog may lack something.
        <a href="/sources#dead-letters">See the dead letters</a>
      @endif
    </p>
  @endif
  ${content}
</main>
`)

@import dev.wakeline.collector.auth.Gate
@import dev.wakeline.collector.projection.Status
@import gg.jte.Content
@param String title
@param String words = ""
@param boolean includesDropped = false
@param Status status = null
@param Content content
@template.document(title = title, body = @`
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="20" height="20">Wakeline</a>
  <nav aria-label="Sections">
    <a href="/">Tables</a>
    <a href="/alerts">Alerts</a>
    <a href="/changes">Changes</a>
    <a href="/quality">Health</a>
    <a href="/costs">Cost</a>
    <a href="/workflows">Workflows</a>
    <a href="/runs">Runs</a>
    <a href="/applications">Applications</a>
    <a href="/coverage">Coverage</a>
    <a href="/systems">Systems</a>
    <a href="/sources">Sources</a>
    <a href="/notifications">Notifications</a>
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

@param String current
<nav class="tabs health-tabs" aria-label="Health">
  <a href="/quality" aria-current="${current.equals("quality") ? "true" : null}">Quality</a>
  <a href="${ReadyTimesPage.PATH}" aria-current="${current.equals("ready-times") ? "true" : null}">Ready times</a>
  <a href="/unused" aria-current="${current.equals("unused") ? "true" : null}">Unused</a>
  <a href="/comments" aria-current="${current.equals("comments") ? "true" : null}">Missing comments</a>
  <a href="${ProfilesPage.PATH}" aria-current="${current.equals("profiles") ? "true" : null}">Profiles</a>
</nav>

@param String current
<nav class="tabs health-tabs" aria-label="Health">
  <a href="/quality" aria-current="${current.equals("quality") ? "true" : null}">Quality</a>
  <a href="${ReadyTimesPage.PATH}" aria-current="${current.equals("ready-times") ? "true" : null}">Ready times</a>
</nav>

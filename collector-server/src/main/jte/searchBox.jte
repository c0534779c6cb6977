@param String words
<form class="search-box" role="search" action="/">
  <input type="search" name="q" value="${words}" aria-label="${Say.text("Search")}" placeholder="${Say.text("Search tables, columns and metrics, or paste an id")}">
</form>

@param String words
<form class="search-box" role="search" action="/" data-suggestions="${Suggestions.PATH}">
  <input type="search" name="q" value="${words}" autocomplete="off" spellcheck="false" role="combobox" aria-expanded="false" aria-autocomplete="list" aria-controls="suggestions" aria-keyshortcuts="/" aria-label="${Say.text("Search")}" placeholder="${Say.text("Search tables, columns and metrics, or paste an id")}">
  <kbd aria-hidden="true">/</kbd>
  <div class="suggestions" id="suggestions" role="listbox" aria-label="${Say.text("Suggestions")}" hidden></div>
  <script type="module" src="/assets/search.js"></script>
</form>

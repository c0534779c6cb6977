@param String current
<nav class="views aside" aria-label="${Say.text("Views of the catalog")}">
  <a href="/browse" aria-current="${current.equals("/browse") ? "page" : null}">${Say.text("By table")}</a>
  <a href="/people" aria-current="${current.equals("/people") ? "page" : null}">${Say.text("By person")}</a>
  <a href="/domains" aria-current="${current.equals("/domains") ? "page" : null}">${Say.text("By domain")}</a>
</nav>

@param Pager pager
@if(pager.first() != null || pager.next() != null)
  <nav class="pager" aria-label="${Say.text("Pages")}">
    @if(pager.first() != null)
      <a rel="first" href="${pager.first().toString()}">← ${Say.text("First page")}</a>
    @endif
    @if(pager.next() != null)
      <a rel="next" href="${pager.next().toString()}">${Say.text("Next page")} →</a>
    @endif
  </nav>
@endif

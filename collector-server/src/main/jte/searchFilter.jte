@import dev.wakeline.collector.search.Facet
@param SearchPage page
@param Facet facet
@param String label
!{String id = "filter-" + facet.parameter();}
<div class="filter" role="group" aria-labelledby="${id}-label">
  <label id="${id}-label" for="${id}">${label}</label>
  @if(!page.valueOf(facet).isEmpty())<a class="small" href="${page.narrowed(facet, null).toString()}">${Say.text("Clear")}</a>@endif
  <input id="${id}" name="${facet.parameter()}" value="${page.valueOf(facet)}" autocomplete="off" spellcheck="false">
  <ul>
    @for(String value : page.offered(facet))
      <li><a class="tag" href="${page.narrowed(facet, value).toString()}">${value}</a></li>
    @endfor
  </ul>
</div>

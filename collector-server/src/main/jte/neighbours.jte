@param LineageList list
!{var controls = list.controls();}
!{var name = controls.name(list.near().urn());}
<h3>${list.upstream() ? Say.text("Upstream of {0}", name) : Say.text("Downstream of {0}", name)}</h3>
<input type="search" data-filter="neighbours" aria-label="${Say.text("Filter by name")}" placeholder="${Say.text("Filter by name")}">
<div data-results>
  <p class="muted small" role="status">${list.count()}</p>
  <ul class="graph-choices">
    @for(var relative : list.relatives().items())
      <li>
        <button data-act="pin" data-side="${list.sideTo(relative).toString()}" data-id="${relative.id().toString()}" title="${Say.text("Show {0} in the graph", relative.urn())}"><span>${controls.name(relative.urn())}</span></button>
        <div class="meta">@template.edgeState(relative.edge())</div>
      </li>
    @endfor
  </ul>
  @template.pager(list.pager())
</div>

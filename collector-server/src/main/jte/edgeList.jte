@param LineagePanel lineage
!{var controls = lineage.controls();}
<p class="note" id="unscripted">${Say.html("The graph needs JavaScript. <a href='{0}'>The list</a> has every neighbour, with totals and a filter.", controls.stateAt(LineagePages.PATH).with("view", "list"))}</p>
<ul class="entries" id="edges" aria-label="${Say.text("Edges")}">
  @for(var edge : lineage.edges())
    <li>
      <div class="edge"><a href="${lineage.hrefOf(edge.fromId()).toString()}">${controls.name(edge.from())}</a> → <a href="${lineage.hrefOf(edge.toId()).toString()}">${controls.name(edge.to())}</a></div>
      <div class="meta">@template.edgeState(edge) <span>@template.edgeMakers(edge)</span> @template.edgeSeen(edge)</div>
    </li>
  @endfor
</ul>

@param WalkControls controls
@param boolean listed
!{var graph = controls.stateAt(LineagePages.PATH);}
<nav class="views" aria-label="${Say.text("Views of the lineage")}">
  <a data-same-graph href="${graph.toString()}" aria-current="${listed ? null : "page"}">${Say.text("Graph")}</a>
  <a data-same-graph href="${graph.with("view", "list").toString()}" aria-current="${listed ? "page" : null}">${Say.text("List")}</a>
</nav>

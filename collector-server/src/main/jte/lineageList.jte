@param LineageList list
!{var controls = list.controls();}
!{var relatives = list.relatives();}
<div class="lineage-part" id="${list.upstream() ? "upstream" : "downstream"}">
  <h2>${list.upstream() ? Say.text("Upstream") : Say.text("Downstream")} <span class="muted">${list.count()}</span></h2>
  @if(relatives.truncated())
    <p class="note warn">${Say.text("There are too many datasets to follow each one further. The export goes on to 10,000.")}</p>
  @endif
  @if(relatives.total() == 0)
    <p class="empty">${Say.text("No edge matches. One appears when a captured run reads one dataset and writes another.")}</p>
  @elseif(!relatives.items().isEmpty())
    <table class="relatives">
      <thead><tr><th>${Say.text("Dataset")}</th><th class="figure">${Say.text("Hops")}</th><th>${list.upstream() ? Say.text("Feeds") : Say.text("Made from")}</th><th>${Say.text("Job")}</th><th>${Say.text("Last run")}</th></tr></thead>
      <tbody>
      @for(var relative : relatives.items())
        !{var edge = relative.edge();}
        <tr>
          <td>
            <a href="${list.hrefOf(relative).toString()}">${controls.name(relative.urn())}</a>
            @if(relative.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
            <div class="meta">@template.edgeState(edge)</div>
          </td>
          <td class="figure">${relative.hops()}</td>
          <td class="muted">${controls.name(list.upstream() ? edge.to() : edge.from())}</td>
          <td>@template.edgeMakers(edge)</td>
          <td>@template.edgeSeen(edge)</td>
        </tr>
      @endfor
      </tbody>
    </table>
  @endif
  @template.pager(list.pager())
</div>

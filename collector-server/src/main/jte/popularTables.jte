@import dev.wakeline.collector.search.Hit
@param java.util.List<dev.wakeline.collector.home.Home.Popular> tables
<section class="panel" id="popular">
  <header><h2>${Say.text("Popular tables")}</h2><a class="aside" href="${BrowsePage.PATH}">${Say.text("Browse all")}</a></header>
  @if(tables.isEmpty())
    <p class="empty">${Say.text("No captured run has read a table in the last {0} days.", Hit.READ_DAYS)}</p>
  @else
    <table>
      <thead><tr><th>${Say.text("Table")}</th><th class="wide-only">${Say.text("Description")}</th><th class="wide-only">${Say.text("Owner")}</th><th class="figure">${Say.text("Reads, {0} days", Hit.READ_DAYS)}</th></tr></thead>
      <tbody>
      @for(var table : tables)
        <tr>
          <td class="name"><a href="${Href.dataset(table.urn()).toString()}" title="${table.urn().toString()}">${table.urn().label()}</a></td>
          <td class="about wide-only" title="${table.about()}">${table.about()}</td>
          <td class="tight muted wide-only">${table.owner()}</td>
          <td class="figure"><meter aria-hidden="true" value="${table.reads()}" max="${tables.get(0).reads()}"></meter> ${Words.number(table.reads())}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  @endif
</section>

@param PeoplePages.Everyone page
@template.layout(title = Say.text("People"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("People")}</h1>
  @template.viewSwitch(PeoplePages.LIST)
</header>
<section class="panel" id="people">
  <header>
    <span class="muted">${Say.text("Each person, team and account that owns something or works in a domain.")}</span>
    <form class="aside controls" action="${PeoplePages.LIST}">
      <input type="search" name="q" size="24" value="${page.part()}" aria-label="${Say.text("Part of a name")}" placeholder="${Say.text("Part of a name")}">
    </form>
  </header>
  @if(page.holders().isEmpty())
    <p class="empty">${page.part().isEmpty() ? Say.text("Nobody yet. Owners come from the metastore and the schedulers, or are set on a table's page.") : Say.text("No name has that in it.")}</p>
  @else
    <table>
      <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Domains")}</th><th class="figure">${Say.text("Tables")}</th><th class="figure">${Say.text("Flows")}</th><th class="figure">${Say.text("Metrics")}</th></tr></thead>
      <tbody>
      @for(var holder : page.holders())
        <tr>
          <td class="name">@template.personLink(holder.name())</td>
          <td class="name">@for(var domain : holder.domains())<a class="tag" href="${DomainPage.href(domain).toString()}">${domain}</a> @endfor</td>
          @for(int count : new int[] {holder.tables(), holder.flows(), holder.metrics()})
            <td class="${count == 0 ? "figure muted" : "figure"}">${Words.number(count)}</td>
          @endfor
        </tr>
      @endfor
      </tbody>
    </table>
    @template.pager(page.pager())
  @endif
</section>
`)

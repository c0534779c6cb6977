@import dev.wakeline.collector.changes.ChangeHistory
@param ChangesPage page
!{var table = page.table();}
!{var all = page.scope() == ChangeHistory.Scope.ALL;}
@template.layout(title = table == null ? "Changes" : "Changes to " + table.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>Changes@if(table != null) to <a href="${Href.dataset(table.urn(), table.incarnation(), table.dropped()).toString()}">${table.urn().label()}</a>@endif</h1>
  <p class="subtitle muted">Each has raised an alert, or names the rule that kept it quiet.</p>
</header>
<section class="panel" id="changes">
  <header>
    <nav class="tabs" aria-label="Scope">
      <a href="${page.list().with("scope", null).toString()}" aria-current="${all ? null : "true"}">structural</a>
      <a href="${page.list().with("scope", "all").toString()}" aria-current="${all ? "true" : null}">with statistics, properties and partitions</a>
    </nav>
  </header>
  @if(page.changes().isEmpty())
    <p class="empty">No source has reported such a change. The hooks report their own engine's, and the metastore's listener those of every client: <code>wakeline doctor --metastore</code> prints its settings.</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="Changes">
      <table>
        <thead><tr><th>When</th><th>Name</th><th>Change</th><th>Risk</th><th>Who</th><th class="wide-only">Through</th><th>Alert</th></tr></thead>
        <tbody>
        @for(var change : page.changes())
          <tr>
            <td class="muted">@template.time(change.time())</td>
            <td class="name">@if(change.incarnation() == null || table != null)${change.urn().label()}@else<a href="${Href.dataset(change.urn()).toString()}">${change.urn().label()}</a>@endif</td>
            <td class="fill"><a class="excerpt" href="${ChangePage.href(change.id()).toString()}" title="${Words.excerpt(change.summary(), 500)}">${Words.excerpt(change.summary(), 200)}</a></td>
            <td>@if(!change.differences().isEmpty())@template.risk(change.risk())@endif</td>
            <td class="tight">@template.known(change.user())</td>
            <td class="muted tight wide-only">${change.through()}</td>
            <td class="tight">@template.verdict(change)</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.pager(page.pager())
  @endif
</section>
`)

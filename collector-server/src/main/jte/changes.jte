@import dev.wakeline.collector.changes.ChangeHistory
@param ChangesPage page
!{var table = page.table();}
!{var all = page.scope() == ChangeHistory.Scope.ALL;}
@template.layout(title = table == null ? Say.text("Changes") : Say.text("Changes to {0}", table.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>@if(table == null)${Say.text("Changes")}@else${Say.html("Changes to <a href='{0}'>{1}</a>", Href.dataset(table.urn(), table.incarnation(), table.dropped()), table.urn().label())}@endif</h1>
  <p class="subtitle muted">${Say.text("Each has raised an alert, or names the rule that kept it quiet.")}</p>
</header>
<section class="panel" id="changes">
  <header>
    <nav class="choices" aria-label="${Say.text("Scope")}">
      <a href="${page.list().with("scope", null).toString()}" aria-current="${all ? null : "true"}">${Say.text("Structural")}</a>
      <a href="${page.list().with("scope", "all").toString()}" aria-current="${all ? "true" : null}">${Say.text("With statistics, properties and partitions")}</a>
    </nav>
  </header>
  @if(page.changes().isEmpty())
    <p class="empty">${Say.html("No source has reported such a change. The hooks report their own engine's, and the metastore's listener those of every client: <code>wakeline doctor --metastore</code> prints its settings.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Changes")}">
      <table>
        <thead><tr><th>${Say.text("When")}</th><th>${Say.text("Name")}</th><th>${Say.text("Change")}</th><th>${Say.text("Risk")}</th><th>${Say.text("Who")}</th><th class="wide-only">${Say.text("Through||tool")}</th><th>${Say.text("Alert")}</th></tr></thead>
        <tbody>
        @for(var change : page.changes())
          <tr>
            <td class="muted">@template.time(change.time())</td>
            <td class="name">@if(change.incarnation() == null || table != null)${change.urn().label()}@else<a href="${Href.dataset(change.urn()).toString()}">${change.urn().label()}</a>@endif</td>
            <td class="fill"><a class="excerpt prose" href="${ChangePage.href(change.id()).toString()}" title="${Words.excerpt(Say.toldAsText(change.summary()), 500)}">${Words.excerpt(Say.toldAsText(change.summary()), 200)}</a></td>
            <td>@if(!change.differences().isEmpty())@template.risk(change.risk())@endif</td>
            <td class="tight">@template.known(change.user())</td>
            <td class="muted tight wide-only">${Say.told(change.through())}</td>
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

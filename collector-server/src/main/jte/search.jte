@import dev.wakeline.collector.search.Shortcuts
@param SearchPage page
@template.layout(title = page.words().isEmpty() ? "Tables" : page.words(), words = page.words(), includesDropped = page.includesDropped(), status = page.status(), content = @`
<header class="heading">
  <h1>@if(page.words().isEmpty())Tables@else Results for “${page.words()}”@endif</h1>
</header>
@if(page.shortcut() != null)
  <p class="note">This is also the id of <a href="${SearchPage.href(page.shortcut()).toString()}">a scheduler's execution</a>.</p>
@endif
@if(page.catalogIsEmpty())
  @template.howToFill("The catalog is empty")
@else
  <div class="${page.recentRuns().isEmpty() ? "stack" : "split with-aside"}">
    <section class="panel" id="tables">
      <header>
        <h2>Tables, views, paths and reports</h2>
        <a class="aside" href="${page.withDroppedToggled().toString()}">${page.includesDropped() ? "Hide dropped" : "Include dropped"}</a>
      </header>
      @if(page.hits().isEmpty())
        <p class="empty">${Shortcuts.whyUnknown(page.words()).orElse("Nothing matches. Every word must occur in a name, a comment or a column.")}</p>
      @else
        <div class="scroll">
          <table>
            <thead><tr><th>Name</th><th>Type</th><th class="wide-only">Owner</th><th class="wide-only">Comment</th></tr></thead>
            <tbody>
            @for(var hit : page.hits())
              <tr>
                <td class="name">
                  <a href="${Href.dataset(hit.urn(), hit.incarnation(), hit.dropped()).toString()}" title="${hit.urn().toString()}">${hit.urn().label()}</a>
                  @if(page.spansClusters() && hit.urn().isTable())<span class="tag">${hit.urn().authority()}</span>@endif
                  @if(hit.dropped())<span class="tag bad">dropped</span>@endif
                  @for(var column : hit.columns())
                    <div class="muted small">column <code>${column.name()}</code> ${column.comment()}</div>
                  @endfor
                </td>
                <td class="tight muted">${hit.type()}</td>
                <td class="tight wide-only">@if(hit.owner() == null)@template.none("No owner is known")@else${hit.owner()}@endif</td>
                <td class="wide-only">${hit.comment() == null ? "" : Words.excerpt(hit.comment(), 200)}</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
      @template.pager(page.pager())
    </section>
    @if(!page.recentRuns().isEmpty())
      <section class="panel" id="recent">
        <header><h2>Recent runs</h2><a class="aside" href="/runs">All runs</a></header>
        <ul class="entries">
          @for(var run : page.recentRuns())
            <li>
              <a class="excerpt" href="${run.href().toString()}">${run.summary()}</a>
              <div class="meta">@template.runState(run) <span>${run.facts().user()}</span> @template.time(run.facts().startedAt())</div>
            </li>
          @endfor
        </ul>
      </section>
    @endif
  </div>
@endif
`)

@param RunsPage page
@template.layout(title = "Runs", status = page.status(), content = @`
<header class="heading">
  @if(page.application() != null)
    <h1>Runs of ${page.application()}</h1>
  @elseif(page.dataset() == null)
    <h1>Runs</h1>
  @else
    <h1>Runs that ${page.verb()} <a href="${Href.dataset(page.dataset().urn(), page.dataset().incarnation()).toString()}">${page.dataset().urn().label()}</a></h1>
  @endif
</header>
@if(!page.runs().isEmpty())
  <section class="panel" id="runs">
    <div class="scroll">
      <table>
        <thead><tr><th>Status</th><th class="fill">Statement</th><th>Output</th><th class="figure">Rows</th><th>User</th><th>Started</th><th class="figure">Took</th></tr></thead>
        <tbody>
        @for(var run : page.runs())
          <tr>
            <td class="tight">@template.runState(run)</td>
            <td class="fill"><a class="excerpt" href="${run.href().toString()}">${run.summary()}</a></td>
            @template.outputCells(run)
            <td class="tight">@template.known(run.facts().user())</td>
            <td class="muted">@template.time(run.facts().startedAt())</td>
            <td class="figure">@template.took(run)</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.pager(page.pager())
  </section>
@elseif(page.dataset() == null && page.application() == null)
  @template.howToFill("No runs yet")
@else
  <p class="panel empty">No such run has been captured.</p>
@endif
`)

@param SourcesPage page
@template.layout(title = "Sources", status = page.status(), content = @`
<header class="heading">
  <h1>Sources</h1>
  <p class="subtitle muted">Each is one process that reports events. A gap is a time in which its record is not whole.
    @if(page.single())<a href="/sources">Show all sources</a>@endif
  </p>
</header>
<div class="stack">
  @if(!page.pollers().isEmpty())
    @template.pollers(page.pollers())
  @endif
  @if(page.sources().isEmpty())
    @template.howToFill("No source has reported yet")
  @else
    <section class="panel" id="sources">
      <div class="scroll" tabindex="0" role="group" aria-label="Sources">
        <table>
          <thead><tr><th>Host</th><th>State</th><th>Kind</th><th>Version</th><th>Cluster</th><th>Last event</th><th class="figure" title="How long its newest event took to arrive">Lag</th><th class="figure">Received</th><th class="figure" title="Events that will never arrive">Lost</th><th class="figure" title="Events that may still be in a spool">Missing</th></tr></thead>
          @for(var source : page.sources())
            <tbody>
              <tr>
                <td class="name"><a href="${SourcesPage.href(source.id()).toString()}" title="${source.id()}">${source.host()}</a></td>
                <td>@template.state(source.state().lowerCase())</td>
                <td class="tight">${source.type()} <span class="muted">${source.engine()}</span></td>
                <td class="tight">${source.version()}</td>
                <td class="tight">${source.cluster()}</td>
                <td class="muted">@template.time(source.lastEventAt())</td>
                <td class="figure">${SourcesPage.lag(source)}</td>
                <td class="figure">${Words.number(source.eventsReceived())}</td>
                <td class="figure ${source.eventsLost() > 0 ? "bad" : "muted"}">${Words.number(source.eventsLost())}</td>
                <td class="figure ${source.eventsMissing() > 0 ? "warn" : "muted"}">${Words.number(source.eventsMissing())}</td>
              </tr>
              @if(source.gapCount() > 0)
                <tr class="gaps"><td colspan="10">@template.gaps(source, page.single())</td></tr>
              @endif
            </tbody>
          @endfor
        </table>
      </div>
      @template.pager(page.sourcePager())
    </section>
  @endif
  @template.deadLetters(page)
</div>
`)

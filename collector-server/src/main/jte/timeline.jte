@param TimelinePage page
!{var timeline = page.timeline();}
@template.layout(title = "Changes upstream of " + timeline.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>What changed upstream of <a href="${page.datasetHref().toString()}">${timeline.urn().label()}</a></h1>
  <form class="controls aside" action="/timeline" aria-label="Period">
    <input type="hidden" name="urn" value="${timeline.urn().toString()}">
    @if(page.query().dataset().incarnation() != null)
      <input type="hidden" name="incarnation" value="${page.query().dataset().incarnation()}">
    @endif
    <label>Since (a date or a time, UTC) <input name="since" value="${page.since()}" placeholder="last-success"></label>
    <button>Apply</button>
  </form>
  <p class="subtitle muted" id="period">
    Since @if(timeline.lastGoodRunId() != null)its <a href="${Href.run(timeline.lastGoodRunId()).toString()}">last good run</a> began at @endif
    @template.time(timeline.since()) in ${Words.count(timeline.datasets(), "dataset")}.
    @if(timeline.blindSpotCount() > 0 && !timeline.entries().isEmpty())
      Capture was not whole, so <a href="#blind-spots">changes may be missing</a>.
    @endif
  </p>
</header>
<div class="stack">
  <section class="panel" id="timeline">
    @if(timeline.entries().isEmpty())
      <p class="empty">${timeline.whole() ? "Nothing changed. Capture was whole." : "No change was seen, but capture was not whole."}</p>
    @else
      <header>
        <h2>${Words.count(timeline.entries().size(), "change")}</h2>
        <span class="muted">the newest first</span>
        @if(timeline.truncated())
          <span class="tag warn">older ones are left out</span>
          @if(page.query().limit() < TimelinePage.MOST_ENTRIES)
            <a class="aside" href="${page.href().with("limit", TimelinePage.MOST_ENTRIES).toString()}">Show up to ${TimelinePage.MOST_ENTRIES}</a>
          @endif
        @endif
      </header>
      <ul class="entries dated">
        @for(var entry : timeline.entries())
          @template.timelineEntry(entry)
        @endfor
      </ul>
    @endif
  </section>
  @template.blindSpots("Where a change could be missing", timeline.blindSpots(), timeline.blindSpotCount())
</div>
`)

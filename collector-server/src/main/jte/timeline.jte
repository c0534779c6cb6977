@param TimelinePage page
!{var timeline = page.timeline();}
@template.layout(title = Say.text("Changes upstream of {0}", timeline.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("What changed upstream of <a href='{0}'>{1}</a>", page.datasetHref(), timeline.urn().label())}</h1>
  <form class="controls aside" action="/timeline" aria-label="${Say.text("Period")}">
    <input type="hidden" name="urn" value="${timeline.urn().toString()}">
    @if(page.query().dataset().incarnation() != null)
      <input type="hidden" name="incarnation" value="${page.query().dataset().incarnation()}">
    @endif
    <label>${Say.text("Since (a date or a time, UTC)")} <input name="since" value="${page.since()}" placeholder="last-success" translate="no"></label>
    <button>${Say.text("Show")}</button>
  </form>
  <p class="subtitle muted" id="period">
    @if(timeline.lastGoodRunId() == null)
      ${Say.html("Since {0} in {1}.", @`@template.time(timeline.since())`, Words.count(timeline.datasets(), "dataset"))}
    @else
      ${Say.html("Since its <a href='{0}'>last good run</a> began at {1} in {2}.", Href.run(timeline.lastGoodRunId()), @`@template.time(timeline.since())`, Words.count(timeline.datasets(), "dataset"))}
    @endif
    @if(timeline.blindSpotCount() > 0 && !timeline.entries().isEmpty())
      ${Say.html("Capture was not whole, so <a href='#blind-spots'>changes may be missing</a>.")}
    @endif
  </p>
</header>
<div class="stack">
  <section class="panel" id="timeline">
    @if(timeline.entries().isEmpty())
      <p class="empty">${timeline.whole() ? Say.text("Nothing changed. Capture was whole.") : Say.text("No change was seen, but capture was not whole.")}</p>
    @else
      <header>
        <h2>${Words.count(timeline.entries().size(), "change")}</h2>
        <span class="muted">${Say.text("the newest first")}</span>
        @if(timeline.truncated())
          <span class="tag warn">${Say.text("older ones are left out")}</span>
          @if(page.query().limit() < TimelinePage.MOST_ENTRIES)
            <a class="aside" href="${page.href().with("limit", TimelinePage.MOST_ENTRIES).toString()}">${Say.text("Show up to {0}", TimelinePage.MOST_ENTRIES)}</a>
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
  @template.blindSpots(Say.text("Where a change could be missing"), timeline.blindSpots(), timeline.blindSpotCount())
</div>
`)

@import dev.wakeline.collector.alerts.AlertFeed
@import dev.wakeline.collector.delivery.Topic
@param AlertsPage page
@template.layout(title = "Alerts", status = page.status(), content = @`
<header class="heading">
  <h1>Alerts</h1>
  @if(page.table() != null)<a href="${Href.dataset(page.table()).toString()}">${page.table().label()}</a>@endif
  <p class="subtitle muted">Each is one real change, with the jobs that it breaks, one jump in cost, or one failed check of a table's data. Routine changes stay in the <a href="${Href.to("/changes").with("urn", page.table()).toString()}">history</a>.</p>
</header>
<section class="panel">
  <header>
    <nav class="tabs" aria-label="State">
      @for(var state : AlertFeed.State.values())
        <a href="${page.list().with("state", AlertsPage.nameOf(state)).toString()}" aria-current="${state == page.state() ? "true" : null}">${AlertsPage.nameOf(state)}</a>
      @endfor
    </nav>
    @if(page.live())<span class="aside" id="live" role="status"></span>@endif
  </header>
  <div id="feed">
    @if(page.alerts().isEmpty())
      <div class="blank">
        <h2>No ${page.state() == AlertFeed.State.ALL ? "" : AlertsPage.nameOf(page.state())} alerts</h2>
        <p class="muted">One appears here within seconds when a table's columns, location or format change, or it is dropped. To see every client's changes, add the listener to the metastore: <code>wakeline doctor --metastore</code> prints its settings. To be told, <a href="/notifications">add a channel</a>.</p>
      </div>
    @else
      <ul class="entries feed">
        @for(var alert : page.alerts())
          <li>
            @template.alertKind(alert)
            <span><a class="lead" href="${AlertPage.href(alert.id()).toString()}"><strong>${alert.urn().label()}</strong></a> <code>${Words.excerpt(alert.summary(), 300)}</code></span>
            <span class="tight">
              @if(alert.willBreak() > 0)<span class="bad">${Words.number(alert.willBreak())} will break</span>@endif@if(alert.willBreak() > 0 && alert.mayBreak() > 0),@endif
              @if(alert.mayBreak() > 0)<span class="warn">${Words.number(alert.mayBreak())} may break</span>@endif
              @if(alert.downstreamCount() > 0)<span class="warn">${Words.number(alert.downstreamCount())} downstream</span>@endif
            </span>
            <div class="meta">
              @template.time(alert.changedAt())
              @if(alert.topic() != Topic.HEALTH || alert.actor().runId() != null)
                <span>${alert.topic() == Topic.HEALTH ? "written " : ""}by ${alert.actor().user() == null ? "an unknown user" : alert.actor().user()}, through ${alert.actor().through()}</span>
              @endif
              @template.alertTags(alert)
            </div>
          </li>
        @endfor
      </ul>
      @template.pager(page.pager())
    @endif
  </div>
</section>
@if(page.live())<script type="module" src="/assets/feed.js"></script>@endif
`)

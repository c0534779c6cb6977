@import dev.wakeline.collector.alerts.AlertFeed
@import dev.wakeline.collector.delivery.Topic
@param AlertsPage page
@template.layout(title = Say.text("Alerts"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Alerts")}</h1>
  @if(page.table() != null)<a href="${Href.dataset(page.table()).toString()}">${page.table().label()}</a>@endif
  @if(!page.domains().isEmpty())
    <form class="controls aside" action="${page.list().path()}" aria-label="${Say.text("Filters")}">
      @template.keptFields(page.list().with("domain", null))
      @template.domainSelect(page.domains(), page.domain())
      <button>${Say.text("Show")}</button>
    </form>
  @endif
  <p class="subtitle muted">${Say.html("Each is one real change, with the jobs that it breaks, one jump in cost, or one failed check of a table's data. Routine changes stay in the <a href='{0}'>history</a>.", Href.to("/changes").with("urn", page.table()))}</p>
</header>
<section class="panel">
  <header>
    <nav class="choices" aria-label="${Say.text("State")}">
      @for(var state : AlertFeed.State.values())
        <a href="${page.list().with("state", AlertsPage.nameOf(state)).toString()}" aria-current="${state == page.state() ? "true" : null}">${AlertsPage.labelOf(state)}</a>
      @endfor
    </nav>
    @if(page.live())<span class="aside" id="live" role="status" data-live="${Say.text("live")}" data-stalled="${Say.text("not updating")}"></span>@endif
  </header>
  <div id="feed">
    @if(page.alerts().isEmpty() && page.domain() != null)
      <p class="empty">${Say.html("None in this domain. <a href='{0}'>Show those of all domains</a>.", page.list().with("domain", null))}</p>
    @elseif(page.alerts().isEmpty())
      <div class="blank">
        <h2>${page.nothingInWords()}</h2>
        <p class="muted">${Say.html("One appears here within seconds when a table's columns, location or format change, or it is dropped. To see every client's changes, add the listener to the metastore: <code>wakeline doctor --metastore</code> prints its settings.")}</p>
        @if(Visit.mayAdminister())<p class="muted">${Say.html("To be told, <a href='/notifications'>add a channel</a>.")}</p>@endif
      </div>
    @else
      <ul class="entries feed">
        @for(var alert : page.alerts())
          <li>
            @template.alertKind(alert)
            <span><a class="lead" href="${AlertPage.href(alert.id()).toString()}"><strong>${alert.urn().label()}</strong></a> ${Words.excerpt(Say.toldAsText(alert.summary()), 300)}</span>
            <span class="tight toll">
              @if(alert.willBreak() > 0)<span class="bad">${Say.text("{0} will break", Words.number(alert.willBreak()))}</span>@endif
              @if(alert.mayBreak() > 0)<span class="warn">${Say.text("{0} may break", Words.number(alert.mayBreak()))}</span>@endif
              @if(alert.downstreamCount() > 0)<span class="warn">${Say.text("{0} downstream", Words.number(alert.downstreamCount()))}</span>@endif
            </span>
            <div class="meta">
              @template.time(alert.changedAt())
              @if(alert.topic() != Topic.HEALTH || alert.actor().runId() != null)
                !{var user = alert.actor().user() == null ? Say.text("an unknown user") : alert.actor().user();}
                !{var tool = Say.told(alert.actor().through());}
                <span>${alert.topic() == Topic.HEALTH ? Say.html("written by {0}, through {1}", user, tool) : Say.html("by {0}, through {1}", user, tool)}</span>
              @endif
              @if(alert.domain() != null && page.domain() == null)<span>${Say.html("in <a href='{0}'>{1}</a>||a domain", page.list().with("domain", alert.domain()), alert.domain())}</span>@endif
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

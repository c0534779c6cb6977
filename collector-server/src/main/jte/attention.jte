@import dev.wakeline.collector.home.Concern
@param HomePage page
!{var attention = page.home().attention();}
<section class="panel" id="attention">
  <header><h2>${Say.text("Needs your attention")}</h2><a class="aside" href="${page.ownTables().toString()}">${Say.text("Your tables")}</a></header>
  @if(attention.items().isEmpty())
    <div class="all-clear">
      <p class="state ${attention.truncated() ? "" : "safe"}">${attention.truncated() ? Say.text("Nothing was found for you.") : Say.text("Nothing needs you now.")}</p>
      <p class="muted small">${Say.text("Open alerts, failing checks and failed runs appear here when they concern a table or job of {0}.", page.person().name())}</p>
    </div>
  @else
    <ul class="entries concerns">
      @for(var concern : attention.items())
        <li>
          <div class="meta"><span class="state ${concern.high() ? "failed" : "stale"}">${HomePage.kindOf(concern)}</span> <span>${HomePage.whyOf(concern)}</span> @if(concern.since() != null)@template.time(concern.since())@endif</div>
          <a href="${HomePage.href(concern)}">${concern.kind() == Concern.Kind.DEAD_LETTERS ? Say.toldAsText(concern.subject()) : concern.subject()}</a>
          <p>${Say.told(concern.summary())}</p>
        </li>
      @endfor
    </ul>
  @endif
  @if(attention.more() || attention.truncated() || attention.openAlerts() + attention.failingChecks() > 0)
    <footer class="meta">
      @if(attention.more())<span>${Say.text("There are more than these.")}</span>@endif
      @if(attention.truncated())<span>${Say.text("Only the newest troubles were looked at.")}</span>@endif
      @if(attention.openAlerts() + attention.failingChecks() > 0)<span>${Say.text("In the whole catalog:")}</span>@endif
      @if(attention.openAlerts() > 0)<a href="/alerts?state=open">${Say.count(HomePage.counted(attention.openAlerts()), "open alert")}</a>@endif
      @if(attention.failingChecks() > 0)<a href="${QualityPages.PATH}">${Say.count(HomePage.counted(attention.failingChecks()), "failing check")}</a>@endif
    </footer>
  @endif
</section>

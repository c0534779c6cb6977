@import dev.wakeline.collector.delivery.Topic
@param AlertPage page
!{var alert = page.alert();}
@template.layout(title = "Alert on " + alert.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1><a href="${Href.dataset(alert.urn()).toString()}">${alert.urn().label()}</a></h1>
  @template.alertKind(alert)
  @template.alertTags(alert)
  <span class="muted">alert ${alert.id()}</span>
</header>
<dl class="facts">
  @if(alert.topic() == Topic.CHANGE)
    @template.actorFacts(alert.actor(), alert.changedAt())
  @elseif(alert.topic() == Topic.HEALTH)
    <div><dt>Found</dt><dd>@template.time(alert.changedAt())</dd></div>
    @if(alert.actor().runId() != null)
      @template.fact("Written by", alert.actor().user())
      @template.fact("Through", alert.actor().through())
    @endif
  @else
    @template.fact("Day", alert.day().toString())
    @template.fact("First dear run by", alert.actor().user())
    @template.fact("Through", alert.actor().through())
  @endif
  @template.fact("Owner", alert.owner())
  @if(!alert.contacts().isEmpty())
    <div><dt>Its server's contacts</dt><dd class="several" id="contacts">@for(var contact : alert.contacts())<span>${contact}</span> @endfor</dd></div>
  @endif
  <div><dt>Raised</dt><dd>@template.time(alert.raisedAt())</dd></div>
</dl>
<div class="stack">
  <div class="split with-aside">
    <div class="stack">
      @if(alert.day() != null)
        @template.costJump(alert)
      @elseif(alert.topic() == Topic.HEALTH)
        @template.alertSymptom(alert)
      @else
        <section class="panel" id="differences">
          <header>
            <h2>What changed</h2>
            @if(alert.changeId() != null)<a class="aside" href="${ChangePage.href(alert.changeId()).toString()}">Before and after</a>@endif
          </header>
          <ul class="entries feed scroll tall">
            @for(var line : alert.changes())<li>@template.risk(line.risk())<code>${line.text()}</code></li>@endfor
          </ul>
        </section>
      @endif
      @template.changeStatement(alert.statement(), alert.actor().runId())
    </div>
    @template.alertAnswers(page)
  </div>
  @if(alert.topic() == Topic.CHANGE)@template.alertBreaks(page)@endif
  @if(alert.topic() == Topic.HEALTH)@template.alertDownstream(alert)@endif
  @template.alertDeliveries(alert)
</div>
`)

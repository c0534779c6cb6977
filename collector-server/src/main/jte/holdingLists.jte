@import dev.wakeline.collector.delivery.Subscription
@import dev.wakeline.collector.people.Holdings
@import java.util.List
@param List<Holdings.Seat> domains
@param List<String> metrics
@param List<String> declarations
@param List<Subscription> subscriptions
@if(!domains.isEmpty())
  <section class="panel" id="domains">
    <header><h2>${Say.text("Domains")}</h2></header>
    <ul class="entries">
      @for(var seat : domains)
        <li>@template.domainName(seat.domain())
          <span class="muted">${PeoplePages.inWords(seat.place())}</span></li>
      @endfor
    </ul>
  </section>
@endif
@if(!subscriptions.isEmpty())
  <section class="panel" id="subscriptions">
    <header><h2>${Say.text("Subscriptions")}</h2><a class="aside" href="/notifications">${Say.text("Notifications")}</a></header>
    <ul class="entries">@for(var wish : subscriptions)<li>${wish.channel()} <span class="muted">${wish.address()}</span></li>@endfor</ul>
  </section>
@endif
@if(!metrics.isEmpty())
  <section class="panel" id="metrics">
    <header><h2>${Say.text("Metrics")}</h2></header>
    <ul class="entries">@for(var metric : metrics)<li><a href="${MetricPage.href(metric).toString()}">${metric}</a></li>@endfor</ul>
  </section>
@endif
@if(!declarations.isEmpty())
  <section class="panel" id="declarations">
    <header><h2>${Say.text("Declared scripts and reports")}</h2></header>
    <ul class="entries">@for(var name : declarations)<li><a href="${Href.to("/declaration").with("name", name).toString()}">${name}</a></li>@endfor</ul>
  </section>
@endif

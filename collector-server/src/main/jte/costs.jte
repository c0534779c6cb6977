@import dev.wakeline.collector.cost.RankingQuery
@param CostsPage page
!{var bill = page.bill();}
!{var query = page.query();}
!{var month = page.month();}
@template.layout(title = Say.text("Cost"), status = page.status(), content = @`
<header class="heading">
  <h1>${month == null ? Say.text("Cost") : Say.text("Cost of {0}||month", month)}</h1>
  @if(bill.domain() != null)<a class="tag accent" id="domain" href="${page.with("by", RankingQuery.By.DOMAIN).toString()}" title="${Say.text("Show all")}">${Say.text("Domain")} ${CostsPage.labelOf(bill.domain())} ×</a>@endif
  @if(bill.closedAt() != null)<span class="tag accent">${Say.text("closed")}</span>@endif
  @for(var note : bill.prices().stream().map(price -> price.note()).filter(java.util.Objects::nonNull).distinct().limit(2).toList())
    <span class="tag">${note}</span>
  @endfor
  @template.periodForm(page.list(), query.period())
  <p class="subtitle muted">${Say.text("What YARN allotted, on days cut in {0}.", bill.billing().timeZone().getId())} <a href="${ApplicationsPage.in(bill.period()).toString()}">${Say.text("Applications of this period")}</a> · <a href="${Href.to("/coverage").withAllOf(ApplicationsPage.in(bill.period())).toString()}">${Say.text("How much of it is linked")}</a></p>
</header>
@template.workedOut(page.ranking())
@template.closing(page)
@for(var caveat : bill.caveats())
  <p class="note warn caveat">${Say.told(caveat)}</p>
@endfor
@if(query.goesByDomains() && !page.hasDomains() && bill.closedAt() == null)
  <p class="note">${Say.html("There are no domains yet. Once <a href='{0}'>a domain's rules</a> take in a table, its cost in all open months goes to that domain.", "/domains")}</p>
@endif
<section class="panel" id="ranking">
  <header>
    <nav class="tabs" aria-label="${Say.text("Ranked by")}">
      @for(var by : RankingQuery.By.values())
        <a href="${page.with("by", by).toString()}" aria-current="${by == page.tab() ? "true" : null}">${CostsPage.labelOf(by)}</a>
      @endfor
    </nav>
    <nav class="choices small aside" aria-label="${Say.text("Counted")}">
      @for(var of : RankingQuery.Of.values())
        <a href="${page.with("of", of).toString()}" aria-current="${of == query.of() && query.overhead() == RankingQuery.Overhead.APART ? "true" : null}">${CostsPage.labelOf(of)}</a>
      @endfor
      <a href="${page.list().with("of", null).with("overhead", "spread").toString()}" aria-current="${query.overhead() == RankingQuery.Overhead.SPREAD ? "true" : null}">${Say.text("overhead spread")}</a>
    </nav>
    <a class="small" href="${page.csv().toString()}" download>CSV</a>
  </header>
  @if(page.monthsWithUsage().isEmpty() && bill.count() == 0)
    <p class="empty">${Say.html("No usage has been collected. <code>wakeline collect yarn --from http://resourcemanager:8088</code> reads it from YARN.")}</p>
  @elseif(bill.count() == 0 && (bill.domain() == null ? bill.adjustments().isEmpty() : bill.adjustmentsOfDomain().isEmpty()))
    <p class="empty">${Say.text("There is none in this period.")}</p>
  @else
    @template.ranking(page)
    @template.pager(page.pager())
  @endif
</section>
<ul class="footnotes">
  @if(query.goesByDomains() && page.hasDomains())
    <li>${Say.text("A day goes to the domain that its table had at the end of it. The days before a table's first domain go to that one, unless their month was closed by then.")} ${Say.html("Of the rules of a <a href='{0}'>trial</a>, only the last count.", PricesPage.PATH + "#domain-trial")}</li>
  @endif
  @for(var price : bill.prices())
    <li>@template.priceInWords(price)</li>
  @endfor
  @if(!page.monthsWithUsage().isEmpty())
    <li>
      <nav class="several" aria-label="${Say.text("Months")}">
        ${Say.text("Months:")}
        @for(var other : page.monthsWithUsage())
          <a href="${page.list().with("from", null).with("to", null).with("month", other).toString()}">${other.toString()}</a>
        @endfor
      </nav>
    </li>
  @endif
</ul>
`)

@import dev.wakeline.collector.domains.Census
@param DomainGapsPage page
!{var census = page.census().value();}
!{var none = page.match() == Census.Match.NONE;}
!{var title = none ? Say.text("Tables that match no rule") : Say.text("Tables that match several rules");}
@template.layout(title = title, status = page.status(), content = @`
  @template.workedOut(page.census())
  <header class="heading">
    <h1>${title}</h1>
    <nav class="views aside" aria-label="${Say.text("What the rules leave open")}">
      <a href="${DomainGapsPage.href(Census.Match.NONE).toString()}" aria-current="${none ? "page" : null}">${Say.text("Match no rule")}</a>
      <a href="${DomainGapsPage.href(Census.Match.SEVERAL).toString()}" aria-current="${none ? null : "page"}">${Say.text("Match several rules")}</a>
    </nav>
    <p class="subtitle muted">@if(none)${Say.text("These Hive tables and views are in no domain, so no domain's members get access to them.")}@else@template.precedence()@endif</p>
  </header>
  @if(none)
    <div class="${census.gaps().isEmpty() ? "stack" : "split with-facts"}">
      @template.placements(list = page.tables(), whenEmpty = Say.text("Every table is in a domain."))
      @if(!census.gaps().isEmpty())
        <section class="panel" id="databases">
          <header><h2>${Say.text("Where most of them are")}</h2></header>
          <ul class="entries leads counted">
            @for(var gap : census.gaps())
              <li><a href="${DomainGapsPage.href(gap).toString()}">${PlacementList.nameOf(gap.database())} <span class="figure">${Words.number(gap.tables())}</span></a></li>
            @endfor
          </ul>
        </section>
      @endif
    </div>
  @else
    @if(census.shared() > 0)
      <p class="note" id="shared">${Say.text("The rules of more than one domain match {0}, listed first. Ranger alone would let in the members of each, so Wakeline cuts these out of the losers' policies.", Words.count(census.shared(), "table"))}</p>
    @endif
    @template.placements(list = page.tables(), whenEmpty = Say.text("No table matches more than one rule."), withDomain = true)
  @endif
`)

@import dev.wakeline.collector.domains.Census
@param DomainsPage page
!{var census = page.census() == null ? null : page.census().value();}
@template.layout(title = Say.text("Domains"), status = page.status(), content = @`
  @if(census != null && !page.domains().isEmpty())@template.workedOut(page.census())@endif
  <header class="heading">
    <h1>${Say.text("Domains")}</h1>
    @template.viewSwitch("/domains")
    @if(Visit.mayAdminister())<a class="action primary" href="${DomainFormPage.NEW}">${Say.text("New domain")}</a>@endif
    <p class="subtitle muted">${Say.text("A domain is a part of the business, with its people. Hive tables fall into it by their names.")}</p>
  </header>
  @if(page.domains().isEmpty())
    <section class="panel blank">
      <h2>${Say.text("No domains yet")}</h2>
      <p>${Say.html("Name one, such as payments, and give it a pattern such as <code>dw.pay_*</code>. Its tables then have people to ask, and their own cost and alerts.")}</p>
      <p>@if(Visit.mayAdminister())<a href="${DomainFormPage.NEW}">${Say.text("Make the first domain")}</a>@else${Say.text("An admin can make a domain.")}@endif</p>
    </section>
  @else
    <div class="split with-facts">
      <section class="panel" id="domains">
        <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Domains")}">
          <table>
            <thead><tr><th>${Say.text("Domain")}</th><th class="figure">${Say.text("Tables")}</th><th>${Say.text("Name patterns")}</th><th>${Say.text("Domain admins")}</th><th class="figure">${Say.text("Developers")}</th></tr></thead>
            <tbody>
              @for(var domain : page.domains())
                !{var patterns = page.rules().patternsOf(domain.id());}
                <tr>
                  <td class="name"><a href="${DomainPage.href(domain.name()).toString()}">${domain.name()}</a><span class="aside-note">${Words.excerpt(domain.description(), 80)}</span></td>
                  <td class="figure">@if(census == null)@template.none(Say.text("The tables are being counted."))@else${Words.number(census.tablesOf(domain).size())}@endif</td>
                  <td>@if(patterns.isEmpty())<span class="muted">${Say.text("none")}</span>@else<code>${String.join(", ", patterns.stream().limit(3).toList())}</code>@if(patterns.size() > 3) <span class="muted small">+${patterns.size() - 3}</span>@endif@endif</td>
                  <td>@template.domainMembers(names = domain.admins())</td>
                  <td class="figure">${Words.number(domain.developers().size())}</td>
                </tr>
              @endfor
            </tbody>
          </table>
        </div>
      </section>
      <div class="stack">
        <section class="panel" id="gaps">
          <header><h2>${Say.text("What the rules leave open")}</h2></header>
          @if(census == null)
            <p class="empty" role="status">${Say.text("The tables are being counted.")}</p>
          @else
            <ul class="entries leads counted">
              <li><a href="${DomainGapsPage.href(Census.Match.NONE).toString()}">${Say.text("Match no rule")} <span class="figure">${Words.count(census.tablesMatching(Census.Match.NONE).size(), "table")}</span></a></li>
              <li><a href="${DomainGapsPage.href(Census.Match.SEVERAL).toString()}">${Say.text("Match several rules")} <span class="figure">${Words.count(census.tablesMatching(Census.Match.SEVERAL).size(), "table")}</span></a></li>
            </ul>
          @endif
        </section>
        <section class="panel">
          <ul class="entries leads"><li><a href="/costs?by=domain">${Say.text("Compare the domains' cost")}</a></li></ul>
        </section>
      </div>
    </div>
  @endif
`)

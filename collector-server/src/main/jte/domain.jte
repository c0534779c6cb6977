@param DomainPage page
!{var domain = page.domain();}
!{var census = page.census() == null ? null : page.census().value();}
@template.layout(title = domain.name(), status = page.status(), content = @`
  @if(census != null)@template.workedOut(page.census())@endif
  <header class="heading">
    <h1>${domain.name()}</h1>
    <span class="tag">${Say.text("Domain")}</span>
    @if(page.mayKeep())<a class="aside action" href="${page.form(DomainFormPage.EDIT)}">${Say.text("Edit")}</a>@endif
    @if(!domain.description().isEmpty())<p class="subtitle domain-about" id="description">${domain.description()}</p>@endif
  </header>
  <div class="split with-facts">
    <div class="stack">
      <section class="panel" id="rules">
        <header>
          <h2>${Say.text("Name patterns")}</h2>
          @if(Visit.mayAdminister())<a class="aside action" href="${page.form(DomainRulesPage.PATH)}">${Say.text("Edit the rules")}</a>@endif
        </header>
        @if(page.rules().isEmpty())
          <p class="empty">${Say.html("It has no rule, and so no tables. An admin of Wakeline can give it a pattern such as <code>dw.pay_*</code>.")}</p>
        @else
          <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Name patterns")}">
            <table>
              <thead><tr><th>${Say.text("Rule")}</th><th class="figure">${Say.text("Tables matched")}</th><th class="figure">${Say.text("Tables won")}</th></tr></thead>
              <tbody>
                @for(var rule : page.rules())
                  <tr>
                    <td class="name"><code>${rule.pattern()}</code></td>
                    @if(census == null)
                      <td class="figure" colspan="2">@template.none(Say.text("The tables are being counted."))</td>
                    @else
                      <td class="figure ${census.matchedBy(rule) == 0 ? "warn" : ""}">${Words.number(census.matchedBy(rule))}</td>
                      <td class="figure">${Words.number(census.wonBy(rule))}</td>
                    @endif
                  </tr>
                @endfor
              </tbody>
            </table>
          </div>
        @endif
      </section>
      @if(page.tables() == null)
        <section class="panel"><p class="empty" role="status">${Say.text("The tables are being counted.")}</p></section>
      @elseif(!page.rules().isEmpty())
        @template.placements(list = page.tables(), whenEmpty = Say.text("Its rules win no table that exists."))
      @endif
    </div>
    <div class="stack">
      <section class="panel" id="people">
        <header><h2>${Say.text("People")}</h2></header>
        @template.domainPeople(domain, page.remarks())
      </section>
      @template.domainPolicies(page)
      <section class="panel" id="leads">
        <header><h2>${Say.text("In this domain")}</h2></header>
        <ul class="entries leads">
          <li><a href="${page.within("/")}">${Say.text("Search")}</a></li>
          <li><a href="${page.within("/costs")}">${Say.text("Cost")}</a></li>
          <li><a href="${page.within("/alerts")}">${Say.text("Alerts")}</a></li>
          <li><a href="${page.within(CommentsPage.PATH)}">${Say.text("Missing comments")}</a></li>
          <li><a href="${page.within("/unused")}">${Say.text("Unused")}</a></li>
          @if(Visit.mayAdminister())<li><a href="${Href.to("/audit").with("subject", "domain " + domain.name()).toString()}">${Say.text("Audit log")}</a></li>@endif
        </ul>
      </section>
    </div>
  </div>
`)

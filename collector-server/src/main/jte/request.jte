@import dev.wakeline.collector.access.Move
@import dev.wakeline.collector.access.RequestDesk
@import dev.wakeline.collector.access.State
@param RequestPage page
!{var request = page.request();}
@template.layout(title = Say.text("Request {0}", request.id()), status = page.status(), content = @`
  <header class="heading">
    <h1>${Say.html("{0} asks to read <a href='{1}'>{2}</a>", request.asker(), Href.dataset(request.urn()), request.urn().label())}</h1>
    <span id="state">@template.requestState(request)</span>
    <span class="muted">${Say.text("Request {0}", request.id())}</span>
  </header>
  @if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  @if(request.because() != null)<p id="because" class="note warn">${Say.told(request.because())} <a href="${RequestPage.href(request.id()).toString()}">${Say.text("Check again")}</a></p>@endif
  <div class="split with-aside">
    <div class="stack">
      <section class="panel" id="request" aria-label="${Say.text("Request {0}", request.id())}">
        <dl class="properties request-facts">
          <div><dt>${Say.text("Asked by")}</dt><dd><a href="${RequestWords.person(request.asker()).toString()}">${request.asker()}</a> <span class="muted">@template.time(request.askedAt())</span></dd></div>
          <div><dt>${Say.text("Reason||for a request")}</dt><dd class="as-typed">${request.reason()}</dd></div>
          <div>
            <dt>${Say.text("Last day||of access")}</dt>
            <dd>
              ${Say.text("{0}, to its end in {1}", request.lastDay(), request.timeZone())}
              @if(request.grantedUntil() != null)<span class="aside-note">${Say.text("It extends access that ends on {0}.", request.grantedUntil())}</span>@endif
            </dd>
          </div>
          @if(request.state() == State.WAITING)<div><dt>${Say.text("Approvers")}</dt><dd id="approvers">@template.approvers(request.approvers())</dd></div>@endif
          @if(request.decision() != null)@template.requestStep(RequestWords.decisionOf(request), request.decision())@endif
          @if(request.ending() != null)@template.requestStep(RequestWords.endingOf(request), request.ending())@endif
          @if(request.policy() != null && request.policy().id() != null)
            <div><dt>${Say.text("In Ranger")}</dt><dd id="policy">@if(request.policy().readBackAt() == null)${Say.html("Policy <strong>{0}</strong>", request.policy().id())}@else${Say.html("Policy <strong>{0}</strong>, read back {1}", request.policy().id(), @`@template.time(request.policy().readBackAt())`)}@endif</dd></div>
          @endif
        </dl>
      </section>
      @if(!request.moves().isEmpty())
        <form class="panel request-form" id="moves" method="post" action="${page.action(request.moves().get(0)).toString()}" aria-label="${Say.text("Your answer")}">
          <label>${Say.text("Note")}
            <textarea name="note" rows="2" maxlength="${RequestDesk.MAX_TEXT}">${page.note()}</textarea>
            @if(!request.moves().contains(Move.WITHDRAW))<small>${Say.text("The asker reads it. A rejection and a revocation need one.")}</small>@endif
          </label>
          <div class="buttons">
            @for(var move : request.moves())<button class="${move == Move.APPROVE ? "primary" : null}" formaction="${page.action(move).toString()}">${RequestWords.labelOf(move, request.state())}</button>@endfor
          </div>
        </form>
      @endif
      <p class="controls">
        @if(page.leadsToAsking())<a class="action" href="${AccessPage.href(request.urn()).toString()}#ask">${page.isApproved() ? Say.text("Ask for longer") : Say.text("Ask again")}</a>@endif
        <a href="${AccessPage.href(request.urn()).toString()}">${Say.text("Who has access")}</a>
      </p>
    </div>
    @template.requestSensitive(page.whole().sensitive(), request.urn())
  </div>
`)

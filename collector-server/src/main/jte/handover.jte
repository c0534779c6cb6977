@import dev.wakeline.collector.people.Part
@param HandoverPage page
!{var form = page.form();}
!{var handover = page.handover();}
!{var title = Say.text("Hand over from {0}", form.text("from"));}
@template.layout(title = title, status = page.status(), content = @`
<header class="heading"><h1>${title}</h1></header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  @if(page.done())
    <p class="note" role="status">${Say.html("These now belong to {0}.", @`@template.personLink(handover.to())`)}</p>
  @else
    <form class="panel declaration" id="order" action="${HandoverPage.PATH}" aria-label="${title}">
      <input type="hidden" name="from" value="${form.text("from")}">
      <label>${Say.text("New owner")} <input name="to" value="${form.text("to")}" maxlength="200" required autofocus="${!form.isFilledIn()}"></label>
      <label>${Say.text("Limit it to")}
        <select name="domain">
          @if(Visit.mayEdit())<option value="">${Say.text("No particular domain")}</option>@endif
          @for(var domain : page.domains())<option value="${domain}" selected="${domain.equals(form.text("domain"))}">${Say.text("The tables of {0}", domain)}</option>@endfor
        </select>
      </label>
      @if(Visit.mayEdit())
        <div class="whole-row ticks" role="group" aria-label="${Say.text("What to hand over")}">
          @for(var part : form.offered())<label><input type="checkbox" name="${part.lowerCase()}" value="true" checked="${form.ticks(part)}"> ${HandoverPage.labelOf(part)}</label>@endfor
        </div>
      @endif
      @if(form.offered().contains(Part.SUBSCRIPTIONS))
        <label>${Say.text("New address of subscriptions by mail")} <input name="address" value="${form.text("address")}"><small>${Say.text("If it is empty, each keeps its address.")}</small></label>
      @endif
      <p class="whole-row"><button class="${handover == null ? "primary" : null}">${Say.text("Preview")}</button></p>
    </form>
  @endif
  @if(handover != null)
    @if(handover.tablesLeft() > 0)<p class="note">${Say.text("One handover takes {0}. Repeat it for the other {1}.", Words.count(handover.owned().size(), "table"), Words.number(handover.tablesLeft()))}</p>@endif
    @if(!handover.domainsKept().isEmpty())<p class="note" id="kept">${Say.text("{0} stays in these domains, with their access: {1}.", handover.from(), String.join(", ", handover.domainsKept().stream().map(seat -> seat.domain()).toList()))}</p>@endif
    @if(handover.movesNothing())
      <p class="note" id="nothing">${Say.text("There is nothing of that to hand over.")}</p>
    @elseif(!page.done())
      <form class="controls" id="confirm" method="post" action="${form.action().toString()}">
        <button class="primary">${Say.text("Hand these over to {0}", handover.to())}</button>
        @if(!handover.toKnown())<span class="tag warn">${Say.text("That name has no account and owns nothing yet. Is it spelled right?")}</span>@endif
      </form>
    @endif
    <div class="split with-aside">
      <section class="panel" id="tables">
        <header><h2>${Say.text("Tables")}</h2><span class="muted">${Words.count(handover.owned().size(), "dataset")}</span></header>
        <ul class="entries">
          @for(var table : handover.owned().stream().limit(HandoverPage.TABLES_SHOWN).toList())<li><a href="${Href.dataset(table.urn()).toString()}">${table.urn().label()}</a></li>@endfor
          @if(handover.owned().size() > HandoverPage.TABLES_SHOWN)<li class="muted">${Say.text("{0} more, which the API and the command list.", Words.number(handover.owned().size() - HandoverPage.TABLES_SHOWN))}</li>@endif
        </ul>
      </section>
      <div class="stack">
        @template.holdingLists(handover.domains(), handover.metrics(), handover.declarations(), page.done() ? java.util.List.of() : handover.subscriptions())
        @if(!handover.flows().isEmpty())@template.heldFlows(handover.flows(), Say.text("These stay: change them in the scheduler."))@endif
      </div>
    </div>
  @endif
</div>
`)

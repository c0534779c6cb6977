@param PricesPage page
!{var until = page.list().domainTrialUntil();}
<section class="panel" id="domain-trial">
  <header><h2>${Say.text("Trial of the domains' rules")}</h2></header>
  @if(Visit.mayAdminister())
    <form class="controls subscribe" method="post" action="${PriceRoutes.CONFIGURE}" aria-label="${Say.text("Trial of the domains' rules")}">
      <label>${Say.text("Its last day")} <input type="date" name="domainTrialUntil" value="${page.typed("domainTrialUntil", until)}" required></label>
      <button>${Say.text("Set the day")}</button>
      <span class="muted">${Say.text("In open months, this day and all before it are billed by the domains' rules as they stand at its end.")}</span>
    </form>
  @elseif(until == null)
    <p class="empty">${Say.text("None, so each change of the rules counts from its own day.")}</p>
  @else
    <p class="empty">${Say.text("In open months, {0} and all days before it are billed by the domains' rules as they stand at its end.", until.toString())}</p>
  @endif
</section>

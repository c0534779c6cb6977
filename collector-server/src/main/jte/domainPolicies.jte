@param DomainPage page
<section class="panel" id="policies">
  <header>
    <h2>${Say.text("Ranger policies")}</h2>
    @if(Visit.mayAdminister())<a class="small aside" href="${RangerPage.PATH}">${Say.text("All")}</a>@endif
  </header>
  @if(!page.policies().isEmpty())
    <ul class="entries scroll tall" tabindex="0" aria-label="${Say.text("Ranger policies")}">
      @for(var policy : page.policies())
        <li>
          <div class="meta">
            <span class="state ${RangerPage.tone(policy.state())}">${RangerPage.inWords(policy.state())}</span>
            <span translate="no">${policy.cluster()}</span>
            @if(policy.policyId() != null)<span class="aside">${Say.text("Id in Ranger")} ${policy.policyId()}</span>@endif
          </div>
          <p>${Say.told(policy.description())}</p>
          @if(policy.reason() != null)<p class="small warn">${Say.told(policy.reason())}</p>@endif
        </li>
      @endfor
    </ul>
  @elseif(!page.hasRanger())
    <p class="empty">${Say.text("Wakeline is not connected to Ranger, so this domain changes no permission.")}</p>
  @elseif(page.rules().isEmpty() || page.domain().members().isEmpty())
    <p class="empty">${Say.text("It gets policies once it has rules and members.")}</p>
  @else
    <p class="empty">${Say.text("None yet. They are written within a minute, if its rules win any table.")}</p>
  @endif
</section>

@param dev.wakeline.collector.access.Approvers approvers
<span class="several">
  @for(var name : approvers.names())<a href="${RequestWords.person(name).toString()}">${name}</a> @endfor
  @if(approvers.names().isEmpty() && approvers.adminToken())${Say.text("whoever holds the admin token")}@endif
  @if(approvers.lacking())<span class="warn">${Say.text("Nobody can decide yet. Add another admin, or give the table's domain one.")}</span>@endif
</span>
<span class="aside-note">
  @if(approvers.ofDomain())
    ${Say.text("The admins of the domain {0}", approvers.domain())}
  @elseif(approvers.domain() == null)
    ${Say.text("Wakeline's admins, since the table is in no domain")}
  @else
    ${Say.text("Wakeline's admins, since the domain {0} has no other admin", approvers.domain())}
  @endif
</span>

@import dev.wakeline.collector.access.State
@param dev.wakeline.collector.access.RequestView request
<span class="state ${RequestWords.styleOf(request.state())}">${Say.told(request.stateInWords())}</span>
@if(request.policy() != null && request.state() != State.GRANTED)<span class="tag warn">${request.policy().id() == null ? Say.text("may be in Ranger") : Say.text("still in Ranger")}</span>@endif
@if(request.decision() != null && request.decision().withAdminToken())<span class="tag warn" title="${Say.text("Wakeline cannot tell who held the token.")}">${Say.text("by the admin token")}</span>@endif

@import dev.wakeline.collector.auth.Gate
!{var person = Visit.person().orElse(null);}
<button class="plain person" popovertarget="person-menu">${person == null ? Say.text("Preferences") : person.name()}</button>
<div class="menu" id="person-menu" popover>
  @if(person != null)
    <a href="/account">${Say.text("Account and tokens")} <span class="tag">${Say.told(person.role().lowerCase())}</span></a>
  @endif
  @template.preferences()
  @if(person != null)
    <form class="sign-out" method="post" action="${Gate.SIGN_OUT}"><button class="plain">${Say.text("Sign out")}</button></form>
  @endif
</div>

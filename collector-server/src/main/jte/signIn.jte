@import dev.wakeline.collector.auth.Gate
@import dev.wakeline.collector.auth.SignIn
@param SignInPage page
!{var offer = page.offer();}
@template.document(title = Say.text("Sign in"), body = @`
<main class="sign-in">
  <h1 class="brand"><img src="/assets/logo.svg" alt="" width="26" height="26">${Say.text("Sign in to Wakeline")}</h1>
  <div class="panel">
    @if(page.mistake() != null)
      <p class="note bad" role="alert">${Say.told(page.mistake())}</p>
    @endif
    @if(offer == SignIn.Offer.NOBODYS)
      <p>${Say.text("Nobody has an account yet. Sign in with the admin token, and then add users.")}</p>
      @template.adminTokenForm(next = page.next(), first = true)
    @else
      <form class="account-form" id="by-password" method="post" action="${Gate.SIGN_IN}">
        <label>${Say.text("User name")}
          <input name="name" value="${page.name()}" autocomplete="username" autocapitalize="none" spellcheck="false" required autofocus="${page.name().isEmpty() && !page.triedToken()}"></label>
        <label>${Say.text("Password")}
          <input name="password" type="password" autocomplete="current-password" required autofocus="${!page.name().isEmpty()}"></label>
        <input name="next" type="hidden" value="${page.next()}">
        <button class="primary">${Say.text("Sign in")}</button>
        <p class="muted small">${offer == SignIn.Offer.DIRECTORY
            ? Say.text("Use your company account (LDAP), or one that an admin made for you.")
            : Say.text("No account, or a forgotten password? Ask an admin of this Wakeline.")}</p>
      </form>
      <details open="${page.triedToken()}">
        <summary>${Say.text("Sign in with the admin token")}</summary>
        @template.adminTokenForm(next = page.next(), first = page.triedToken())
      </details>
    @endif
  </div>
  @template.preferences()
</main>
`)

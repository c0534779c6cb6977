@import dev.wakeline.collector.http.Role
@param UserPages.One page
!{var user = page.user();}
!{var self = UserPages.href(user.name()).toString();}
@template.layout(title = user.name(), content = @`
<header class="heading">
  <h1>${user.name()} <span class="tag accent">@template.roleName(user.role())</span> @if(user.disabled())<span class="tag warn">${Say.text("disabled||user")}</span>@endif</h1>
  <p class="subtitle">
    <a href="${UserPages.PATH}">${Say.text("All users")}</a> ·
    <a href="${PeoplePages.href(user.name()).toString()}">${Say.text("What this user owns")}</a> ·
    <a href="${Href.to(AuditPage.PATH).with("person", user.name()).toString()}">${Say.text("What this user did")}</a> ·
    <a href="${Href.to(AuditPage.PATH).with("subject", "user " + user.name()).toString()}">${Say.text("History of the account")}</a>
  </p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
@if(page.reset())<p class="note" role="status">${Say.text("The password is reset. The user is signed out, and has no tokens.")}</p>@endif
<div class="account-columns">
  <section class="panel" id="tokens">
    <header><h2>${Say.text("Personal API tokens")}</h2></header>
    @if(page.tokens().isEmpty())
      <p class="empty">${Say.text("This user has none. People make their own, on their account's page.")}</p>
    @else
      @template.personalTokens(tokens = page.tokens(), now = page.now(), revokeAt = self)
    @endif
  </section>
  <section class="panel" id="access">
    <header><h2>${Say.text("Access||of a user")}</h2></header>
    @if(page.own())
      <p class="empty">${Say.html("This is <a href='{0}'>your own account</a>. Only another admin can change its role or disable it.", AccountPages.PATH)}</p>
    @else
      @if(user.isLocal())
        <form class="account-form" method="post" action="${self}">
          @template.roleChoice(chosen = user.role().lowerCase(), highest = Role.ADMIN)
          <button name="action" value="role">${Say.text("Set the role")}</button>
        </form>
        <form class="account-form" method="post" action="${self}">
          <input autocomplete="username" value="${user.name()}" hidden>
          @template.newPassword(label = Say.text("New password"), name = "password")
          <button name="action" value="password">${Say.text("Reset the password and revoke all tokens")}</button>
        </form>
      @else
        <p class="empty">${Say.text("The LDAP directory keeps the password, and its groups give the role.")}</p>
      @endif
      <form class="account-form" method="post" action="${self}">
        @if(user.disabled())
          <button name="action" value="enable">${Say.text("Enable the user")}</button>
        @else
          <p class="muted small">${Say.text("Disabling signs the user out at once, revokes all tokens, and ends the access that domains and requests give. Past edits keep the name.")}</p>
          <button name="action" value="disable">${Say.text("Disable the user")}</button>
        @endif
      </form>
    @endif
  </section>
</div>
`)

@import dev.wakeline.collector.auth.TokenBook
@import dev.wakeline.collector.http.Role
@param AccountPages.View page
!{var user = page.user();}
!{var role = page.person().role();}
@template.layout(title = Say.text("Your account"), content = @`
<header class="heading">
  <h1>${page.person().name()} <span class="tag accent">@template.roleName(role)</span></h1>
  <p class="subtitle muted">${role == Role.VIEWER ? Say.text("You can read the catalog and ask what a change would break. An admin can let you edit.")
      : role == Role.EDITOR ? Say.text("You can read the catalog, and edit descriptions, metrics, models, owners and rules.")
      : Say.text("You can do everything, and you see real sampled values.")}</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
@if(page.typed().optional("done").isPresent())<p class="note" role="status">${Say.text("Your password is changed, and your other browsers are signed out.")}</p>@endif
@if(user == null)
  <section class="panel">
    <p class="empty">${Say.html("You are signed in with the admin token, which belongs to no account. <a href='{0}'>Add a user</a> for yourself, so that your edits bear your name and you can make personal tokens.", UserPages.PATH)}</p>
  </section>
@else
  <div class="account-columns">
    <section class="panel" id="tokens">
      <header><h2>${Say.text("Personal API tokens")}</h2><span class="muted">${Say.text("They let a script or the command line act as you.")}</span></header>
      @if(page.issued() != null)
        <div class="note" id="issued" role="status">
          <p>${Say.text("Copy the token {0} now. It is not shown again.", page.issued().token().name())}</p>
          <code class="secret">${page.issued().secret()}</code>
          <p class="small">${Say.html("Paste it into <code>wakeline login --paste</code>, or send it as <code>Authorization: Bearer</code>.")}</p>
        </div>
      @endif
      @if(page.tokens().isEmpty())
        <p class="empty">${Say.text("You have none yet. Make one below.")}</p>
      @else
        @template.personalTokens(tokens = page.tokens(), now = page.now(), revokeAt = AccountPages.REVOKE_TOKEN)
      @endif
      <form class="controls token-form" id="make-token" method="post" action="${AccountPages.MAKE_TOKEN}">
        <label>${Say.text("Name")} <input name="name" value="${page.typed().optional("name").orElse("")}" maxlength="${TokenBook.MAX_NAME_LENGTH}" placeholder="${Say.text("Where it is used")}" required></label>
        @template.roleChoice(chosen = page.typed().optional("role").orElse(Role.VIEWER.lowerCase()), highest = role)
        <label>${Say.text("Days valid")} <input name="days" type="number" min="1" max="${TokenBook.MAX_DAYS}" value="${page.typed().optional("days").orElse("" + TokenBook.USUAL_DAYS)}" required></label>
        <button class="primary">${Say.text("Make a token")}</button>
      </form>
    </section>
    <section class="panel" id="password">
      <header><h2>${Say.text("Password")}</h2></header>
      @if(user.isLocal())
        <form class="account-form" method="post" action="${AccountPages.PASSWORD}">
          <input autocomplete="username" value="${user.name()}" hidden>
          <label>${Say.text("Present password")} <input name="password" type="password" autocomplete="current-password" required></label>
          @template.newPassword(label = Say.text("New password"), name = "newPassword")
          <label>${Say.text("New password again")} <input name="again" type="password" autocomplete="new-password" required></label>
          <button>${Say.text("Change the password")}</button>
        </form>
      @else
        <p class="empty">${Say.text("The LDAP directory keeps the password, and its groups give the role.")}</p>
      @endif
    </section>
  </div>
@endif
`)

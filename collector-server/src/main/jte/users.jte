@import dev.wakeline.collector.http.Role
@param UserPages.All page
!{var words = page.typed().optional("q").orElse("");}
@template.layout(title = Say.text("Users"), content = @`
<header class="heading">
  <h1>${Say.text("Users")}</h1>
  <p class="subtitle muted">${page.hasDirectory()
      ? Say.text("People from the LDAP directory appear here when they first sign in. Its groups give their roles.")
      : Say.text("Add people here, or let them sign in through LDAP by setting ldap.url in the collector's config file.")}</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
@if(page.typed().optional("added").isPresent())<p class="note" role="status">${Say.text("{0} can sign in now.", page.typed().optional("added").get())}</p>@endif
<div class="account-columns">
  <section class="panel" id="users">
    <header>
      <h2>${Say.text("Accounts")}</h2>
      <form class="controls aside" action="${UserPages.PATH}">
        <label>${Say.text("Name")} <input name="q" type="search" value="${words}"></label>
        <button>${Say.text("Show")}</button>
      </form>
    </header>
    @if(page.users().isEmpty())
      <p class="empty">${words.isEmpty() ? Say.text("Nobody has an account yet. Start with one for yourself.") : Say.text("No user has such a name.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("User name")}</th><th>${Say.text("Role")}</th><th>${Say.text("Account type")}</th><th>${Say.text("Last signed in")}</th></tr></thead>
          <tbody>
          @for(var user : page.users())
            <tr>
              <td class="name"><a href="${UserPages.href(user.name()).toString()}">${user.name()}</a> @if(user.disabled())<span class="tag warn">${Say.text("disabled||user")}</span>@endif</td>
              <td class="tight">@template.roleName(user.role())</td>
              <td class="tight">${user.isLocal() ? Say.text("Local") : "LDAP"}</td>
              <td class="tight">@if(user.signedInAt() == null)<span class="muted">${Say.text("Never")}</span>@else@template.time(user.signedInAt())@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
    @template.pager(page.pager())
  </section>
  <section class="panel" id="add-user">
    <header><h2>${Say.text("Add a local user")}</h2></header>
    <form class="account-form" method="post" action="${UserPages.PATH}">
      <label>${Say.text("User name")} <input name="name" value="${page.typed().optional("name").orElse("")}" maxlength="64" autocomplete="off" spellcheck="false" required></label>
      @template.roleChoice(chosen = page.typed().optional("role").orElse(""), highest = Role.ADMIN)
      <p class="muted small">${Say.text("Viewers read. Editors also describe, define and answer alerts. Admins also keep prices, channels and users, and see real sampled values.")}</p>
      @template.newPassword(label = Say.text("Password"), name = "password")
      <button class="primary">${Say.text("Add the user")}</button>
    </form>
  </section>
</div>
`)

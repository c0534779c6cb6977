@import dev.wakeline.collector.auth.Gate
@import dev.wakeline.collector.auth.Tokens
@import dev.wakeline.collector.http.Caller
@param String next
@param boolean first
<form class="account-form" id="by-token" method="post" action="${Gate.SIGN_IN}">
  <%-- Password managers file a secret under a user name. --%>
  <input autocomplete="username" value="admin" hidden>
  <label>${Say.text("Admin token")}
    <input id="token" name="token" type="password" autocomplete="current-password" aria-describedby="where" required autofocus="${first}"></label>
  <input name="next" type="hidden" value="${next}">
  <button class="${first ? "primary" : null}">${Say.text("Sign in as admin")}</button>
  <p id="where" class="muted small">${Say.html("It is in <code>admin.token</code> in the collector's data directory, unless <code>{0}</code> was set when the collector started.", Tokens.variable(Caller.ADMIN))}</p>
</form>

@import dev.wakeline.collector.auth.Gate
@import dev.wakeline.collector.auth.Tokens
@import dev.wakeline.collector.http.Caller
@param SignInPage page
@template.document(title = "Sign in", body = @`
<main class="sign-in">
  <h1 class="brand"><img src="/assets/logo.svg" alt="" width="26" height="26">Sign in to Wakeline</h1>
  <form class="panel" method="post" action="${Gate.SIGN_IN}">
    @if(page.mistake() != null)
      <p class="note bad" role="alert">${page.mistake()}</p>
    @endif
    <%-- Password managers file a secret under a user name. --%>
    <input autocomplete="username" value="admin" hidden>
    <label for="token">Admin token</label>
    <input id="token" name="token" type="password" autocomplete="current-password" aria-describedby="where" required autofocus>
    <input name="next" type="hidden" value="${page.next()}">
    <button class="primary">Sign in</button>
    <p id="where" class="muted">It is in <code>admin.token</code> in the collector's data directory,
      unless <code>${Tokens.variable(Caller.ADMIN)}</code> was set when the collector started.</p>
  </form>
</main>
`)

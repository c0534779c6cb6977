@param AuditPage page
!{var kind = page.filter("kind");}
@template.layout(title = Say.text("Audit log"), content = @`
<header class="heading">
  <h1>${Say.text("Audit log")}</h1>
  <p class="subtitle muted">${Say.text("Who changed what, and who signed in. Nobody can change it through Wakeline.")}</p>
</header>
<section class="panel" id="audit">
  <header>
    <form class="controls" action="${AuditPage.PATH}">
      <label>${Say.text("Type")}
        <select name="kind">
          <option value="">${Say.text("All")}</option>
          <option value="edit" selected="${kind.equals("edit")}">${Say.text("Edits")}</option>
          <option value="sign_in" selected="${kind.equals("sign_in")}">${Say.text("Sign-ins")}</option>
          <option value="account" selected="${kind.equals("account")}">${Say.text("Accounts")}</option>
        </select></label>
      <label>${Say.text("Who")} <input name="person" value="${page.filter("person")}" size="12"></label>
      <label>${Say.text("Subject||of an edit")} <input name="subject" value="${page.filter("subject")}" size="28" translate="no" placeholder="dw.orders" spellcheck="false"></label>
      <label>${Say.text("From||day")} <input name="from" type="date" value="${page.filter("from")}"></label>
      <label>${Say.text("To||day")} <input name="to" type="date" value="${page.filter("to")}"></label>
      <button>${Say.text("Show")}</button>
      @if(!page.self().parameters().isEmpty())<a href="${AuditPage.PATH}">${Say.text("Show everything")}</a>@endif
    </form>
    <a class="aside" href="${page.csv().toString()}" download>${Say.text("Export CSV")}</a>
  </header>
  @if(page.lines().isEmpty())
    <p class="empty">${page.self().parameters().isEmpty() ? Say.text("Nothing yet. Every edit and sign-in will appear here.") : Say.text("No line matches. A person's name must be given in full.")}</p>
  @else
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("When")}</th><th>${Say.text("Who")}</th><th>${Say.text("Subject||of an edit")}</th><th>${Say.text("What was done")}</th><th>${Say.text("Proved by")}</th><th>${Say.text("IP address")}</th></tr></thead>
        <tbody>
        @for(var line : page.lines())
          <tr>
            <td class="tight muted">@template.time(line.time())</td>
            <td class="tight"><a href="${page.self().with("person", line.person()).toString()}">${line.person()}</a></td>
            <td class="name"><a href="${page.self().with("subject", line.subject()).toString()}">${line.subject()}</a></td>
            <td class="name">${Say.told(line.summary())}</td>
            <td class="tight muted">${Say.told(line.via())}</td>
            <td class="tight muted">${line.address()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.pager(page.pager())
</section>
`)

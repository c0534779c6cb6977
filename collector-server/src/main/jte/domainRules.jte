@param DomainRulesPage page
!{var preview = page.preview() == null ? null : page.preview().value();}
!{var title = Say.text("Rules of the domain {0}", page.domain().name());}
@template.layout(title = title, status = page.status(), content = @`
  @if(preview != null)@template.workedOut(page.preview())@endif
  <header class="heading">
    <h1>${title}</h1>
    <p class="subtitle muted">${Say.text("A rule gives the domain's members access to every table that it wins, now or later.")}</p>
  </header>
  @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  <div class="split">
    <form class="panel model-form domain-rules" method="post" action="${DomainRulesPage.PATH}">
      <input type="hidden" name="id" value="${page.domain().id()}">
      <label>${Say.text("Name patterns")}<textarea name="rules" rows="10" spellcheck="false" autocapitalize="off">${"\n" + page.typed()}</textarea><small>${Say.text("One a line. Letter case does not matter.")}</small></label>
      <div class="controls">
        @if(preview != null && preview.changesRules())
          <input type="hidden" name="version" value="${preview.rulesVersion()}">
          <input type="hidden" name="previewed" value="${String.join(" ", preview.rules())}">
          <button>${Say.text("Preview")}</button>
          <button class="primary" name="save" value="true">${Say.text("Save")}</button>
        @else
          <button class="primary">${Say.text("Preview")}</button>
        @endif
        <a href="${DomainPage.href(page.domain().name()).toString()}">${Say.text("Cancel")}</a>
      </div>
    </form>
    @if(preview != null)
      @template.rulePreview(preview)
    @else
      <section class="panel" id="help">
        <header><h2>${Say.text("How to write a pattern")}</h2></header>
        <ul class="entries">
          <li>${Say.html("<code>dw.pay_*</code>: the tables of dw that begin with pay_")}</li>
          <li>${Say.html("<code>ods_pay.*</code>: a whole database")}</li>
          <li>${Say.html("<code>*.refund_?</code>: in any database; ? is one character")}</li>
          <li>${Say.html("<code>east/dw.pay_*</code>: only in the cluster east")}</li>
          <li class="muted">@template.precedence()</li>
        </ul>
      </section>
    @endif
  </div>
`)

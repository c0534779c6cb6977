@param DomainRulesPage page
!{var preview = page.preview().value();}
!{var title = Say.text("Remove the domain {0}", page.domain().name());}
@template.layout(title = title, status = page.status(), content = @`
  @template.workedOut(page.preview())
  <header class="heading"><h1>${title}</h1></header>
  @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  <div class="split">
    <form class="panel model-form" method="post" action="${DomainRulesPage.REMOVE}">
      <input type="hidden" name="id" value="${page.domain().id()}">
      <input type="hidden" name="version" value="${preview.rulesVersion()}">
      <p>${Say.text("Its rules and its list of people are lost, and its members lose the access that it gave them. The tables stay, and so does its name in past bills.")}</p>
      <div class="controls">
        <button class="primary">${Say.text("Remove")}</button>
        <a href="${DomainPage.href(page.domain().name()).toString()}">${Say.text("Cancel")}</a>
      </div>
    </form>
    @if(preview.changesRules())@template.rulePreview(preview)@endif
  </div>
`)

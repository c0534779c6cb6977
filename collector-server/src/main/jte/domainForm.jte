@import java.util.Objects
@param DomainFormPage page
!{var stored = page.stored();}
!{var typed = page.typed();}
!{var title = stored == null ? Say.text("New domain") : Say.text("Edit the domain {0}", stored.name());}
@template.layout(title = title, content = @`
  <header class="heading"><h1>${title}</h1></header>
  @if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  <div class="split with-aside">
    <form class="panel model-form" method="post" action="${stored == null ? DomainFormPage.NEW : DomainFormPage.EDIT}">
      @if(stored != null)
        <input type="hidden" name="id" value="${stored.id()}">
        <input type="hidden" name="revision" value="${page.revision()}">
      @endif
      @if(Visit.mayAdminister())
        <label>${Say.text("Name")}<input name="name" value="${typed.name() == null && stored != null ? stored.name() : typed.name()}" maxlength="64" required></label>
      @endif
      <label>${Say.text("Description")}<textarea name="description" rows="3">${"\n" + Objects.toString(typed.description(), "")}</textarea></label>
      @if(Visit.mayAdminister())
        <label>${Say.text("Domain admins")}<textarea name="admins" rows="3" spellcheck="false">${DomainFormPage.lines(typed.admins() == null && stored != null ? stored.admins() : typed.admins())}</textarea><small>${Say.text("User names, one a line. They get access to its tables, decide on requests, and keep its developers and contacts.")}</small></label>
      @endif
      <label>${Say.text("Developers")}<textarea name="developers" rows="5" spellcheck="false">${DomainFormPage.lines(typed.developers())}</textarea><small>${Say.text("User names as Ranger knows them, one a line. They get access to its tables.")}</small></label>
      <label>${Say.text("Contacts")}<textarea name="contacts" rows="3" spellcheck="false">${DomainFormPage.lines(typed.contacts())}</textarea><small>${Say.text("Whom to ask, one a line: a name, an address or a chat group. They get no access.")}</small></label>
      <div class="controls">
        <button class="primary">${stored == null ? Say.text("Save, and go on to its rules") : Say.text("Save")}</button>
        <a href="${stored == null ? DomainsPage.PATH : DomainPage.href(stored.name()).toString()}">${Say.text("Cancel")}</a>
        @if(stored != null && Visit.mayAdminister())<a class="aside bad" href="${Href.to(DomainRulesPage.REMOVE).with("name", stored.name()).toString()}">${Say.text("Remove this domain…")}</a>@endif
      </div>
    </form>
    @if(page.overtaken())
      <section class="panel" id="theirs">
        <header><h2>${Say.text("As it is saved now")}</h2><span class="muted">${stored.name()}</span></header>
        <p class="note">${Say.text("Saving again replaces this with your form.")}</p>
        @if(!stored.description().isEmpty())<pre>${stored.description()}</pre>@endif
        @template.domainPeople(stored, java.util.Map.of())
      </section>
    @endif
  </div>
`)

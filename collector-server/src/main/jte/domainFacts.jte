@param dev.wakeline.collector.catalog.DatasetView dataset
!{var domain = dataset.domain();}
@if(domain != null)
  <div id="domain">
    <dt>${Say.text("Domain")}</dt>
    <dd>
      @template.domainName(domain.name())
      <span class="aside-note">${Say.html("by the rule <code>{0}</code>", domain.rule())}</span>
    </dd>
  </div>
  @if(!domain.alsoMatches().isEmpty())
    <div id="also-matches"><dt>${Say.text("Also matches")}</dt><dd>@template.lostRules(domain.alsoMatches(), domain.name())</dd></div>
  @endif
  @if(!domain.contacts().isEmpty())
    <div id="domain-contacts"><dt>${Say.text("Contacts")}</dt><dd><ul>@for(var contact : domain.contacts())<li>${contact}</li>@endfor</ul></dd></div>
  @elseif(!domain.admins().isEmpty())
    <div id="domain-contacts"><dt>${Say.text("Domain admins")}</dt><dd>@template.domainMembers(names = domain.admins())</dd></div>
  @endif
@elseif(dataset.urn().isInMetastore() && !dataset.dropped())
  <div id="domain"><dt>${Say.text("Domain")}</dt><dd><a class="muted" href="${DomainsPage.PATH}">${Say.text("no rule matches it")}</a></dd></div>
@endif

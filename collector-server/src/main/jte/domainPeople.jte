@param dev.wakeline.collector.domains.Domain domain
@param java.util.Map<String, String> remarks
<dl class="properties domain-people">
  <div><dt>${Say.text("Domain admins")}</dt><dd>@template.domainMembers(domain.admins(), remarks)</dd></div>
  <div><dt>${Say.text("Developers")}</dt><dd>@template.domainMembers(domain.developers(), remarks)</dd></div>
  <div><dt>${Say.text("Contacts")}</dt><dd>@if(domain.contacts().isEmpty())<span class="muted">${Say.text("none")}</span>@else<ul>@for(var contact : domain.contacts())<li>${contact}</li>@endfor</ul>@endif</dd></div>
</dl>

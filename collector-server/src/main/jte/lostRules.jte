@param java.util.List<dev.wakeline.collector.domains.Placement.NamedRule> rules
@param String winner
@for(var lost : rules)
  <p>@if(lost.domain().equals(winner))<code>${lost.rule()}</code>@else${Say.html("<code>{0}</code> of {1}||a rule of a domain", lost.rule(), @`@template.domainName(lost.domain())`)}@endif</p>
@endfor

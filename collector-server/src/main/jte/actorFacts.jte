@param dev.wakeline.collector.changes.Actor actor
@param java.time.Instant time
<div><dt>${actor.found() ? "Found" : "When"}</dt><dd>@template.time(time)</dd></div>
@if(actor.notBefore() != null)<div><dt>Made after</dt><dd>@template.time(actor.notBefore())</dd></div>@endif
@template.fact("Who", actor.user())
@template.fact("Through", actor.through())
@if(actor.clientAddress() != null)@template.fact("From", actor.clientAddress())@endif
@if(!actor.found())@template.fact("Metastore", actor.confirmed() ? "confirmed it" : "did not report it")@endif
@if(actor.clockLeadMillis() != null)
  <div><dt>That host's clock</dt><dd class="warn">${Durations.inWords(Math.abs(actor.clockLeadMillis()))} ${actor.clockLeadMillis() > 0 ? "ahead of" : "behind"} the metastore's</dd></div>
@endif

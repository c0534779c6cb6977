@param dev.wakeline.collector.changes.Actor actor
@param java.time.Instant time
<div><dt>${actor.found() ? Say.text("Found") : Say.text("When")}</dt><dd>@template.time(time)</dd></div>
@if(actor.notBefore() != null)<div><dt>${Say.text("Made after")}</dt><dd>@template.time(actor.notBefore())</dd></div>@endif
@template.fact(Say.text("Who"), actor.user())
<div><dt>${Say.text("Through||tool")}</dt><dd>${Say.told(actor.through())}</dd></div>
@if(actor.clientAddress() != null)@template.fact(Say.text("From||address"), actor.clientAddress())@endif
@if(!actor.found())@template.fact(Say.text("Metastore"), actor.confirmed() ? Say.text("confirmed it") : Say.text("did not report it"))@endif
@if(actor.clockLeadMillis() != null)
  !{var skew = Durations.inWords(Math.abs(actor.clockLeadMillis()));}
  <div><dt>${Say.text("That host's clock")}</dt><dd class="warn">${actor.clockLeadMillis() > 0 ? Say.text("{0} ahead of the metastore's", skew) : Say.text("{0} behind the metastore's", skew)}</dd></div>
@endif

@param dev.wakeline.collector.alerts.AlertView alert
@if(alert.late())<span class="tag warn" title="Word of the change came long after it">late</span>@endif
@if(alert.high())<span class="tag" title="The change is not safe, a job will break, a table is empty, or a rule is broken">high</span>@endif
@if(alert.cameBack())<span class="tag accent">the table is back</span>@endif
@if(alert.acknowledgedAt() != null)<span class="tag">acknowledged</span>@endif
@if(alert.muted())<span class="tag">muted</span>@endif

@param dev.wakeline.collector.alerts.AlertView alert
@if(alert.late())<span class="tag warn" title="${Say.text("Word of the change came long after it")}">${Say.text("late||alert")}</span>@endif
@if(alert.high())<span class="tag" title="${Say.text("The change is not safe, a job will break, a table is empty, or a rule is broken")}">${Say.text("high||alert")}</span>@endif
@if(alert.cameBack())<span class="tag accent">${Say.text("the table is back")}</span>@endif
@if(alert.acknowledgedAt() != null)<span class="tag">${Say.text("acknowledged")}</span>@endif
@if(alert.muted())<span class="tag">${Say.text("muted")}</span>@endif

@import dev.wakeline.collector.delivery.Topic
@param dev.wakeline.collector.alerts.AlertView alert
@if(alert.topic() == Topic.CHANGE)@template.risk(alert.risk())@else<span class="tag warn">${Say.told(alert.topic().lowerCase())}</span>@endif

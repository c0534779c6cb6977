@param dev.wakeline.collector.attribution.Billing billing
@if(billing.currency() != null)<th class="figure">${billing.currency().getCurrencyCode()}</th>@endif
<th class="figure">${Say.text("Vcore-hours")}</th><th class="figure">${Say.text("GiB-hours")}</th>

@param dev.wakeline.collector.accounting.ShareView share
@param dev.wakeline.collector.attribution.Billing billing
<td class="name">
  @if(share.urn() == null)(${Say.told(share.part().lowerCase())})@else<a href="${Href.dataset(share.urn(), share.incarnation()).toString()}">${share.urn().label()}</a>@endif
  @if(share.waste())<span class="tag bad">${Say.text("waste")}</span>@endif
  <div class="muted small">${Say.told(share.method())}</div>
</td>
@template.usageCells(share.cost(), billing)

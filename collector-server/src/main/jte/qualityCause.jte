@param dev.wakeline.collector.identity.Urn cause
@if(cause != null) <span class="muted">${Say.html("Upstream, <a href='{0}'>{1}</a> failed too, and has the alert.", QualityPages.href(cause), cause.label())}</span>@endif

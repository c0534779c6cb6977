@param dev.wakeline.collector.identity.Urn cause
@if(cause != null) <span class="muted">Upstream, <a href="${QualityPages.href(cause).toString()}">${cause.label()}</a> failed too, and has the alert.</span>@endif

@param dev.wakeline.collector.sensitive.Place place
@if(place.column() == null)<a href="${SensitiveColumnPage.href(place).toString()}">${place.urn().label()}</a>@else@template.columnLink(SensitiveColumnPage.href(place), place.urn().label(), place.column())@endif@if(place.dropped()) <span class="tag">${Say.text("dropped")}</span>@endif

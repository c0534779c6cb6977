@param dev.wakeline.collector.openapi.Topic.ValueType type
@if(type.shape() == null)<code class="muted">${type.text()}</code>@else<a href="#${type.shape()}"><code>${type.text()}</code></a>@endif

@param String heading
@param dev.wakeline.collector.openapi.Topic.Body body
<h3>${heading} <code class="muted">${body.mediaType()}</code> @if(body.fields().isEmpty())@template.apiType(body.type())@endif</h3>
@if(!body.description().isEmpty())<div class="words" lang="en-US">${Markdown.html(body.description())}</div>@endif
@if(!body.fields().isEmpty())@template.apiFields(body.fields())@endif

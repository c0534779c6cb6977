@param dev.wakeline.collector.openapi.Topic.Operation operation
<details class="operation" id="${operation.id()}">
  <summary>
    <span class="tag ${operation.method().equals("GET") ? "accent" : "warn"}">${operation.method()}</span>
    <code>${operation.path()}</code>
    <span lang="en-US">${operation.summary().replace("\u0060", "")}</span>
    <code class="tag" title="${Say.text("The least role that may call it")}">${operation.role()}</code>
  </summary>
  @if(!operation.description().isEmpty())<div class="words" lang="en-US">${Markdown.html(operation.description())}</div>@endif
  @if(!operation.parameters().isEmpty())
    <h3>${Say.text("Parameters")}</h3>
    @template.apiFields(operation.parameters())
  @endif
  @for(var body : operation.request())@template.apiBody(Say.text("Request"), body)@endfor
  @for(var body : operation.answer())@template.apiBody(Say.text("Answer"), body)@endfor
</details>

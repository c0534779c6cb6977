@import dev.wakeline.collector.openapi.OpenApi
@param ApiDocsPage page
@template.layout(title = Say.text("API"), content = @`
<header class="heading">
  <h1>${Say.text("API")}</h1>
  <a class="aside" href="${OpenApi.PATH}" download>${Say.text("Download the OpenAPI file")}</a>
  <p class="subtitle muted">${Say.html("Send <code>Authorization: Bearer</code> with <a href='{0}'>a token of your own</a>. Answers are JSON, refusals are RFC 9457 problems, and what is not known is null.", "/account")}</p>
</header>
<div class="split with-index">
  <nav class="panel" aria-label="${Say.text("Topics||of the API")}">
    <ul class="entries index">
      @for(var topic : page.topics())
        <li><a href="${ApiDocsPage.href(topic).toString()}" aria-current="${topic.name().equals(page.topic().name()) ? "true" : null}">${Say.told(topic.name())} <span class="muted">${topic.operations().size()}</span></a></li>
      @endfor
    </ul>
  </nav>
  <div class="stack api">
    <section class="panel" id="operations">
      <header><h2>${Say.told(page.topic().name())}</h2><span class="muted">${Say.told(page.topic().description())}</span></header>
      @for(var operation : page.topic().operations())@template.apiOperation(operation)@endfor
    </section>
    @for(var shape : page.topic().shapes())
      <section class="panel" id="${shape.name()}">
        <header><h2><code>${shape.name()}</code></h2><div class="muted" lang="en-US">${Markdown.html(shape.description())}</div></header>
        @template.apiFields(shape.fields())
      </section>
    @endfor
  </div>
</div>
`)

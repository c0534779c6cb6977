@import dev.wakeline.collector.projection.Status
@param Status status
@template.layout(title = Say.text("Working out the report"), status = status, content = @`
<header class="heading">
  <h1>${Say.text("Working out the report")}</h1>
</header>
<section class="panel" id="working">
  <p class="empty" role="status">${Say.text("It looks at much of the catalog, which takes a moment. This page reloads itself until it is ready.")}</p>
</section>
`)

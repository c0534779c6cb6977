@param dev.wakeline.collector.disclosure.StoredText statement
@param String runId
@if(statement != null)
  <section class="panel" id="statement">
    <header><h2>${Say.text("Statement")}</h2><a class="aside" href="${Href.run(runId).toString()}">${Say.text("The run")}</a></header>
    <pre class="scroll short" tabindex="0">${statement.shown()}</pre>
  </section>
@endif

@param dev.wakeline.collector.sync.SyncPlan plan
<section class="panel" id="create-table">
  <header>
    <h2>${plan.targetExists() ? Say.text("A target that matches the source") : Say.text("Make the target")}</h2>
    @if(plan.targetExists())<span class="muted">${Say.text("for comparison: the job is written for the table as it is")}</span>@endif
  </header>
  <pre class="scroll tall" tabindex="0">${plan.createTable()};</pre>
</section>

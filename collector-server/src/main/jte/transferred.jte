@import dev.wakeline.collector.runs.Transferred
@param Transferred records
<section class="panel" id="transfer">
  <header>
    <h2>${Say.text("Records")}</h2>
    @if(records.partial())<span class="aside muted">${Say.text("at least: as last counted before the failure")}</span>@endif
  </header>
  <dl class="properties">
    @template.fact(Say.text("Read||count"), ShownRun.number(records.recordsRead()))
    @template.fact(Say.text("Written||count"), ShownRun.number(records.recordsWritten()))
    @template.fact(Say.text("Dirty"), ShownRun.number(records.recordsDirty()))
    @template.fact(Say.text("Filtered out"), ShownRun.number(records.recordsFiltered()))
    @template.fact(Say.text("Size read"), ShownRun.size(records.bytesRead()))
    @template.fact(Say.text("Size written"), ShownRun.size(records.bytesWritten()))
  </dl>
</section>

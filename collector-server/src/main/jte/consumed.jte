@import dev.wakeline.collector.runs.Consumed
@param Consumed used
<section class="panel" id="consumption">
  <header>
    <h2>${Say.text("Used by its tasks")}</h2>
    @if(used.partial())<span class="aside muted">${Say.text("at least: some of its job history is missing")}</span>@endif
  </header>
  <dl class="properties">
    @template.fact(label = Say.text("CPU time"), value = used.cpuMillis() == null ? null : Durations.inWords(used.cpuMillis()))
    @template.fact(Say.text("Memory"), ShownRun.size(used.memoryBytes()))
    @template.fact(Say.text("Storage read"), ShownRun.size(used.storageReadBytes()))
    @template.fact(Say.text("Storage written"), ShownRun.size(used.storageWrittenBytes()))
    @template.fact(Say.text("Disk read"), ShownRun.size(used.diskReadBytes()))
    @template.fact(Say.text("Disk written"), ShownRun.size(used.diskWrittenBytes()))
    @template.fact(Say.text("Records in"), ShownRun.number(used.inputRecords()))
    @template.fact(Say.text("Records out"), ShownRun.number(used.outputRecords()))
    @template.fact(Say.text("Records spilled"), ShownRun.number(used.spilledRecords()))
  </dl>
</section>

@param ShownRun run
@template.state(run.status())
@if(!run.facts().partialReasons().isEmpty())
  <span class="tag warn" title="${Say.text("Some inputs or outputs may be missing")}">${Say.text("partial")}</span>
@endif
@if(!run.partlyRead().isEmpty())
  <span class="tag warn" title="${Say.text("It read only some shards of a logical table")}">${Say.text("shards missing")}</span>
@endif

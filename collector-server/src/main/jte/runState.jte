@param ShownRun run
@template.state(run.status())
@if(!run.facts().partialReasons().isEmpty())
  <span class="tag warn" title="Some inputs or outputs may be missing">partial</span>
@endif
@if(!run.partlyRead().isEmpty())
  <span class="tag warn" title="It read only some shards of a logical table">shards missing</span>
@endif

@param ShownRun run
@template.state(run.status())
@if(!run.facts().partialReasons().isEmpty())
  <span class="tag warn" title="Some inputs or outputs may be missing">partial</span>
@endif

@param ShownRun run
@if(run.duration() == null)
  @template.none("No end has been reported")
@else
  ${run.duration()}
@endif

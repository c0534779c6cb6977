@param ShownRun run
@if(run.duration() == null)
  @template.none(Say.text("No end has been reported"))
@else
  ${run.duration()}
@endif

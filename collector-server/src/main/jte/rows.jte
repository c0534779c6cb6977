@param dev.wakeline.collector.runs.RunView.OutputView output
@if(output.rows() != null)
  ${Words.number(output.rows())}
@elseif(ShownRun.writesRows(output))
  @template.known(null)
@else
  @template.none(Say.text("This kind of statement writes no rows"))
@endif

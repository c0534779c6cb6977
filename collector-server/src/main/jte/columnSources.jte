@param java.util.List<dev.wakeline.collector.runs.RunView.ColumnSource> sources
@if(sources == null)
  @template.known(null)
@elseif(sources.isEmpty())
  <span class="muted">${Say.text("no column")}</span>
@else
  <div class="several">@for(var source : sources)@template.columnLink(Href.column(source), source.urn().label(), source.column()) @endfor</div>
@endif

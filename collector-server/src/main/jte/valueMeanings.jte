@param java.util.List<dev.wakeline.collector.dictionary.Note.Meaning> values
@if(!values.isEmpty())
  !{gg.jte.Content list = @`<ul class="values">@for(var each : values)<li><code>${each.value().isBlank() ? '"' + each.value() + '"' : each.value()}</code> ${each.meaning()}</li> @endfor</ul>`;}
  @if(values.size() > 12)<details><summary>${Words.count(values.size(), "value")}</summary>${list}</details>@else${list}@endif
@endif

@param java.util.List<dev.wakeline.collector.reruns.RerunPlan.Place> places
@for(var place : places)
  <div>
    <a href="${Href.dataset(place.urn(), place.incarnation()).toString()}">${place.urn().label()}</a>
    <span class="piece muted">${place.partitionsInWords()}</span>
    @if(place.export() != null)<span class="tag bad" title="Bad data has left the warehouse. Tell those who use it there.">outside: ${place.export()}</span>@endif
  </div>
@endfor

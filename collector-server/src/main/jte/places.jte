@param java.util.List<dev.wakeline.collector.reruns.RerunPlan.Place> places
@for(var place : places)
  <div>
    <a href="${Href.dataset(place.urn(), place.incarnation()).toString()}">${place.urn().label()}</a>
    <span class="piece muted">${place.partitionCount() == place.partitions().size() ? place.partitionsInWords() : Say.text("{0} and {1} more", String.join(", ", place.partitions()), place.partitionCount() - place.partitions().size())}</span>
    @if(place.export() != null)<span class="tag bad" title="${Say.text("Bad data has left the warehouse. Tell those who use it there.")}">${Say.text("outside: {0}", place.export())}</span>@endif
  </div>
@endfor

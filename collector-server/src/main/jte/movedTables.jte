@param java.util.List<dev.wakeline.collector.identity.Urn> names
@param int total
<ul class="moved-tables">
  @for(var name : names)<li><code>${PlacementList.nameOf(name)}</code></li>@endfor
  @if(total > names.size())<li class="muted small">${Say.text("and {0} more||tables that move", Words.number(total - names.size()))}</li>@endif
</ul>

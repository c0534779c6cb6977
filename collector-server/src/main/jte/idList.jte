@param String label
@param java.util.List<String> ids
@param java.util.function.Function<String, Href> link = null
<div>
  <dt>${label}</dt>
  <dd>
    @for(String id : ids)
      <div>@if(link == null)<code>${id}</code>@else<a href="${link.apply(id).toString()}"><code>${id}</code></a>@endif</div>
    @else
      @template.none(Say.text("None was reported"))
    @endfor
  </dd>
</div>

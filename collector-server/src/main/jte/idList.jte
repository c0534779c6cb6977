@param String label
@param java.util.List<String> ids
<div>
  <dt>${label}</dt>
  <dd>
    @for(String id : ids)
      <div><code>${id}</code></div>
    @else
      @template.none("None was reported")
    @endfor
  </dd>
</div>

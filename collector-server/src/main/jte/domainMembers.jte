@param java.util.List<String> names
@param java.util.Map<String, String> remarks = java.util.Map.of()
@if(names.isEmpty())
  <span class="muted">${Say.text("none")}</span>
@else
  <ul class="several">
    @for(var name : names)
      <li><a href="${Href.to("/person").with("name", name).toString()}">${name}</a>@if(remarks.containsKey(name)) <span class="tag">${remarks.get(name)}</span>@endif</li>
    @endfor
  </ul>
@endif

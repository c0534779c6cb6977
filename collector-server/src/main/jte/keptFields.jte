@param Href page
@for(var kept : page.parameters().entrySet())
  <input type="hidden" name="${kept.getKey()}" value="${kept.getValue()}">
@endfor

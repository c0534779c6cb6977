@param SchemaPanel schema
@if(schema.needsFilter())
  <form id="column-filter" action="${schema.page().path()}">
    @for(var kept : schema.page().with("version", schema.pastVersion()).parameters().entrySet())
      <input type="hidden" name="${kept.getKey()}" value="${kept.getValue()}">
    @endfor
    <input type="search" name="filter" value="${schema.filter()}" aria-label="${Say.text("Filter columns")}" placeholder="${Say.text("Filter columns")}" autocomplete="off">
  </form>
  <script type="module" src="/assets/schema.js"></script>
@endif

@param QualityPages.OfTable page
<section class="panel" id="add-rule">
  <header><h2>Add a rule</h2><span class="muted">one on columns is run by a query after each write</span></header>
  @if(!page.columns().isEmpty())
    <datalist id="column-names">@for(var column : page.columns())<option value="${column.name()}">${column.type()}</option>@endfor</datalist>
    @template.qualityForm(page = page, kind = "not_null", title = "Not null", fields = @``)
    @template.qualityForm(page = page, kind = "unique", title = "Unique", fields = @``)
    @template.qualityForm(page = page, kind = "range", title = "Range", fields = @`
      <input name="min" size="14" value="${page.typed("range", "min")}" aria-label="Lowest" placeholder="Lowest">
      <input name="max" size="14" value="${page.typed("range", "max")}" aria-label="Highest" placeholder="Highest">
    `)
    @template.qualityForm(page = page, kind = "allowed", title = "Allowed values", fields = @`<textarea name="values" required rows="2" cols="32" aria-label="Values" placeholder="One on each line">${page.typed("allowed", "values")}</textarea>`)
  @endif
  @template.qualityForm(page = page, kind = "fresh", title = "Fresh within", fields = @`<input name="within" required size="28" value="${page.typed("fresh", "within")}" aria-label="Limit" placeholder="90m, 26h or 8d">`)
</section>

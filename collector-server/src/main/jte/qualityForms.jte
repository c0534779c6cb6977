@param QualityPages.OfTable page
<section class="panel" id="add-rule">
  <header><h2>${Say.text("Add a rule")}</h2><span class="muted">${Say.text("one on columns is run by a query after each write")}</span></header>
  @if(!page.columns().isEmpty())
    <datalist id="column-names">@for(var column : page.columns())<option value="${column.name()}">${column.type()}</option>@endfor</datalist>
    @template.qualityForm(page = page, kind = "not_null", title = Say.text("Not null"), fields = @``)
    @template.qualityForm(page = page, kind = "unique", title = Say.text("Unique"), fields = @``)
    @template.qualityForm(page = page, kind = "range", title = Say.text("Range"), fields = @`
      <input name="min" size="14" value="${page.typed("range", "min")}" aria-label="${Say.text("Lowest")}" placeholder="${Say.text("Lowest")}">
      <input name="max" size="14" value="${page.typed("range", "max")}" aria-label="${Say.text("Highest")}" placeholder="${Say.text("Highest")}">
    `)
    @template.qualityForm(page = page, kind = "allowed", title = Say.text("Allowed values"), fields = @`<textarea name="values" required rows="2" cols="32" aria-label="${Say.text("Values")}" placeholder="${Say.text("One on each line")}">${page.typed("allowed", "values")}</textarea>`)
  @endif
  @template.qualityForm(page = page, kind = "fresh", title = Say.text("Fresh within"), fields = @`<input name="within" required size="28" value="${page.typed("fresh", "within")}" aria-label="${Say.text("Limit")}" placeholder="${Say.text("90m, 26h or 8d")}">`)
</section>

@param QualityPages.OfTable page
@param String kind
@param String title
@param gg.jte.Content fields
<form class="controls rule" method="post" action="${Href.to(QualityPages.ADD).with("urn", page.quality().urn()).toString()}" aria-label="${title}">
  <input type="hidden" name="kind" value="${kind}">
  <strong>${title}</strong>
  @if(!kind.equals("fresh"))
    <input name="columns" list="column-names" required size="28" value="${page.typed(kind, "columns")}" aria-label="${Say.text("Column")}" placeholder="${kind.equals("unique") ? Say.text("order_id, line") : Say.text("Column")}">
  @endif
  ${fields}
  <button>${Say.text("Add")}</button>
</form>

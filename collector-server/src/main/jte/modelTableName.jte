@param dev.wakeline.collector.models.ModelView.Table table
@if(table.incarnation() == null)
  <span>${table.urn().label()}</span> <span class="tag warn">${Say.text("not in the catalog")}</span>
@else
  <a href="${ModelPage.href(table).toString()}">${table.urn().label()}</a>@if(table.dropped()) <span class="tag bad">${Say.text("dropped")}</span>@endif
@endif

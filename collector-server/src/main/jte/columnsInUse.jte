@param SchemaPanel schema
@param Href whatIf
<section class="panel" id="columns-in-use">
  <header>
    <h2>${Say.text("Columns in use")}</h2>
    <span class="muted">${Say.text("those that jobs write to it or read from it")}</span>
    @template.columnFilter(schema)
    @if(whatIf != null)<a class="aside" href="${whatIf.toString()}">${Say.text("What if it changes?")}</a>@endif
  </header>
  @template.columnRows(schema, false)
</section>

@param SchemaPanel schema
@param boolean typed
!{boolean present = schema.pastVersion() == null;}
!{boolean editable = present && Visit.mayEdit();}
!{boolean any = false;}
<%-- Made once, since a table may have a thousand rows. --%>
!{String trace = schema.page().with("column", null).with("column", "").toString();}
!{String edit = schema.notes().onColumn("").edit().toString();}
!{String traceTitle = Say.text("Trace this column");}
!{String editTitle = Say.text("Edit");}
@if(present && !schema.labels().anywhere().isEmpty())
  <p class="note" id="may-hold">${Say.text("Sensitive data may have reached it, in columns that are not known:")}@for(var label : schema.labels().anywhere()) @template.labelTag(label, schema.labels().href(label))@endfor</p>
@endif
<div class="scroll column-rows" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
  <table>
    <thead><tr>@if(typed)<th class="figure position">#</th>@endif<th>${Say.text("Column")}</th>@if(typed)<th>${Say.text("Type")}</th>@endif<th class="meaning">${Say.text("Comment and description")}</th></tr></thead>
    <tbody>
    @for(var row : schema.columns())
      !{var column = row.field();}
      !{boolean shown = row.matches(schema.filter());}
      !{String encoded = Href.encoded(column.name());}
      !{any |= shown;}
      <tr id="${SchemaPanel.idOf(column.name())}" hidden="${!shown}">
        @if(typed)<td class="figure muted position">${row.position()}</td>@endif
        <td class="word">@if(present)<a href="${trace}${encoded}" title="${traceTitle}"><code>${column.name()}</code></a>@else<code>${column.name()}</code>@endif@if(column.partition()) <span class="tag accent">${Say.text("partition")}</span>@endif@if(present)@for(var label : schema.labels().on(column.name())) @template.labelTag(label, schema.labels().href(label))@endfor@endif</td>
        @if(typed)<td class="word muted"><code>${column.type()}</code></td>@endif
        <td class="meaning">@if(editable)<a class="pencil" href="${edit}${encoded}" aria-label="${Say.text("Describe {0}", column.name())}" title="${editTitle}"></a>@endif@template.columnNote(column.comment(), row.note())</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>
@if(schema.needsFilter())<p class="empty" id="no-column" role="status" hidden="${any}">${Say.text("No column has all of these words.")}</p>@endif

@param java.util.List<dev.wakeline.collector.openapi.Topic.Field> fields
<table class="fields">
  <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Type")}</th><th>${Say.text("Description")}</th></tr></thead>
  <tbody>
  @for(var field : fields)
    <tr>
      <td><code>${field.name()}</code>@if(field.required()) <span class="tag">${Say.text("required")}</span>@endif</td>
      <td>@template.apiType(field.type())</td>
      <td>
        @if(!field.description().isEmpty())<div lang="en-US">${Markdown.html(field.description())}</div>@endif
        @if(!field.type().choices().isEmpty())<div class="muted">${Say.html("One of <code>{0}</code>", String.join(", ", field.type().choices()))}</div>@endif
        @if(field.type().byDefault() != null)<div class="muted">${Say.html("By default <code>{0}</code>", field.type().byDefault())}</div>@endif
      </td>
    </tr>
  @endfor
  </tbody>
</table>

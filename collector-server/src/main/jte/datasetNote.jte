@param String description
@param String grain
@param java.util.List<String> tags
@if(description != null)${Markdown.html(description)}@endif
@if(grain != null)<p class="grain">${Say.html("One row per <strong>{0}</strong>", grain)}</p>@endif
@template.tagLinks(tags)

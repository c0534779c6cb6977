@param String text
@if(text == null)@template.none("Its text was not recorded, or is too long")@else<code class="expression">${text}</code>@endif

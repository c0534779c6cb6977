@param String text
@if(text == null)@template.none("It is given no value, or the text was left out")@else<code class="expression">${text}</code>@endif

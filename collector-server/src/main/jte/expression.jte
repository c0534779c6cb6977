@param String text
@if(text == null)@template.none(Say.text("It is given no value, or the text was left out"))@else<code class="expression">${text}</code>@endif

@param dev.wakeline.collector.disclosure.StoredText text
@if(text == null)@template.none(Say.text("It is given no value, or the text was left out"))@else<code class="expression">${text.shown()}</code>@endif

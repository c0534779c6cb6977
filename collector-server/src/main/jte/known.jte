@param String value
@if(value == null)<span class="unknown">${Say.text("unknown")}</span>@else${value}@endif
@param String value
@if(value == null)<span class="unknown">unknown</span>@else${value}@endif

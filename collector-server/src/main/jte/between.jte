@param java.time.Instant start
@param java.time.Instant end
@if(start == null || end == null)@template.none(Say.text("It has not both begun and ended"))@elseif(end.isBefore(start))@template.none(Say.text("Its end is dated before its start"))@else${Durations.between(start, end)}@endif

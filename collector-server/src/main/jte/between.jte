@param java.time.Instant start
@param java.time.Instant end
@if(start == null || end == null)@template.none("It has not both begun and ended")@else${Durations.between(start, end)}@endif

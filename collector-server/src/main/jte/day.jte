@param java.time.Instant at
<time datetime="${at.toString()}" title="${Words.time(at)}">${java.time.LocalDate.ofInstant(at, java.time.ZoneOffset.UTC).toString()}</time>
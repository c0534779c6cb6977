@param java.time.Instant at
<time datetime="${at.toString()}">${Words.time(at)}</time>
@import dev.wakeline.collector.identity.Urn
@param Urn urn
@param int incarnation
@param Urn reportedAs
<a href="${Href.dataset(urn, incarnation).toString()}" title="${urn.toString()}">${Words.name(urn)}</a>
@if(!reportedAs.equals(urn))
  <span class="muted">as ${Words.name(reportedAs)}</span>
@endif

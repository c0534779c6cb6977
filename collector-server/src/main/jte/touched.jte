@import dev.wakeline.collector.identity.Urn
@param Urn urn
@param int incarnation
@param Urn reportedAs
<a href="${Href.dataset(urn, incarnation).toString()}" title="${urn.toString()}">${urn.label()}</a>
@if(!reportedAs.equals(urn))
  <span class="muted">${Say.text("as {0}||name", reportedAs.label())}</span>
@endif

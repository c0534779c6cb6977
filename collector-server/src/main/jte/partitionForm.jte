@param Href href
@param String partition
@param String placeholder
<form class="controls aside" action="${href.path()}" aria-label="Partition">
  <input type="hidden" name="urn" value="${href.parameters().get("urn")}">
  @if(href.parameters().containsKey("incarnation"))
    <input type="hidden" name="incarnation" value="${href.parameters().get("incarnation")}">
  @endif
  <label>Partition <input name="partition" value="${partition}" placeholder="${placeholder}"></label>
  <button>Apply</button>
</form>

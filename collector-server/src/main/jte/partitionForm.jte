@param Href href
@param String partition
@param String placeholder
<form class="controls aside" action="${href.path()}" aria-label="${Say.text("Partition")}">
  <input type="hidden" name="urn" value="${href.parameters().get("urn")}">
  @if(href.parameters().containsKey("incarnation"))
    <input type="hidden" name="incarnation" value="${href.parameters().get("incarnation")}">
  @endif
  <label>${Say.text("Partition")} <input name="partition" value="${partition}" placeholder="${placeholder}"></label>
  <button>${Say.text("Show")}</button>
</form>

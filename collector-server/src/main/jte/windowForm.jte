@param Href page
@param dev.wakeline.collector.unused.Window window
@param gg.jte.Content filters = null
<form class="controls aside" action="${page.path()}" aria-label="${Say.text("Window")}">
  @template.keptFields(page.with("days", null).with("since", null).with("database", null).with("domain", null))
  ${filters}
  <label>${Say.text("Days")} <input type="number" name="days" class="days" min="0" max="3650" value="${window.sinceCaptureBegan() ? 0 : Math.max(1, java.time.Duration.between(window.since(), window.until()).toDays())}" required></label>
  <span class="muted">${Say.text("0 is since capture began")}</span>
  <button>${Say.text("Show")}</button>
</form>

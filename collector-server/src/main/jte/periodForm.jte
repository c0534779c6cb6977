@param Href page
@param dev.wakeline.collector.cost.Period period
<form class="controls aside" action="${page.path()}" aria-label="${Say.text("Period")}">
  @template.keptFields(page.with("month", null).with("from", null).with("to", null))
  <label>${Say.text("From||period")} <input type="date" name="from" value="${period.from().toString()}" required></label>
  <label>${Say.text("to||period")} <input type="date" name="to" value="${period.to().toString()}" required></label>
  <button>${Say.text("Show")}</button>
</form>

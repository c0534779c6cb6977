@import dev.wakeline.collector.domains.DomainChoice
@param java.util.List<DomainChoice> choices
@param DomainChoice chosen
<label>${Say.text("Domain")}
  <select name="domain">
    <option value="">${Say.text("All")}</option>
    @for(var choice : choices)
      <option value="${choice.name()}" selected="${choice.equals(chosen)}">${Words.domain(choice.name())}</option>
    @endfor
  </select>
</label>

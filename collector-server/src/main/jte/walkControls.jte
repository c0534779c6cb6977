@import dev.wakeline.collector.lineage.Direction
@param WalkControls controls
@param boolean listed
!{var query = controls.query();}
<form class="controls" id="walk" action="${controls.path()}" aria-label="${Say.text("Lineage to show")}">
  @for(var kept : controls.hiddenFields().entrySet())
    <input type="hidden" name="${kept.getKey()}" value="${kept.getValue()}">
  @endfor
  <label>${Say.text("Direction")}
    <select name="direction">
      <option value="both" selected="${query.direction() == Direction.BOTH}">${Say.text("Both ways")}</option>
      <option value="up" selected="${query.direction() == Direction.UP}">${Say.text("Upstream")}</option>
      <option value="down" selected="${query.direction() == Direction.DOWN}">${Say.text("Downstream")}</option>
    </select>
  </label>
  <label>${Say.text("Depth")}
    <select name="depth">
      @for(int depth : controls.depthChoices())
        <option value="${depth}" selected="${depth == query.depth()}">${depth}</option>
      @endfor
    </select>
  </label>
  <label>${Say.text("As of (UTC)")} <input type="date" name="asOf" min="1970-01-01" value="${controls.asOfDate()}"></label>
  <label><input type="checkbox" name="past" value="true" checked="${query.past()}"> ${Say.text("Past edges")}</label>
  @if(listed)
    <input type="hidden" name="view" value="list">
    @if(controls.column() == null)
      <input type="search" name="filter" value="${controls.asked().optional("filter").orElse("")}" aria-label="${Say.text("Filter by name")}" placeholder="${Say.text("Filter by name")}">
    @endif
    <button>${Say.text("Show")}</button>
  @else
    <label class="scripted"><input type="checkbox" name="jobs" value="true" checked="${controls.asked().flag("jobs")}"> ${Say.text("Jobs")}</label>
    <label class="scripted"><input type="checkbox" name="cost" value="true" checked="${controls.asked().flag("cost")}"> ${Say.text("Cost")}</label>
    <noscript><button>${Say.text("Show")}</button></noscript>
  @endif
</form>

@import dev.wakeline.collector.lineage.Direction
@param WalkControls controls
!{var query = controls.query();}
<form class="controls aside" action="/dataset" aria-label="Lineage to show">
  <input type="hidden" name="urn" value="${controls.root().urn().toString()}">
  @if(controls.root().dropped())
    <input type="hidden" name="incarnation" value="${controls.root().incarnation()}">
  @endif
  @if(controls.column() != null)
    <input type="hidden" name="column" value="${controls.column()}">
  @endif
  <label>Direction
    <select name="direction">
      <option value="both" selected="${query.direction() == Direction.BOTH}">both</option>
      <option value="up" selected="${query.direction() == Direction.UP}">upstream</option>
      <option value="down" selected="${query.direction() == Direction.DOWN}">downstream</option>
    </select>
  </label>
  <label>Depth
    <select name="depth">
      @for(int depth : controls.depthChoices())
        <option value="${depth}" selected="${depth == query.depth()}">${depth}</option>
      @endfor
    </select>
  </label>
  <label>Up to
    <select name="limit">
      @for(int limit : controls.limitChoices())
        <option value="${limit}" selected="${limit == query.maxNodes()}">${Words.count(limit, controls.noun())}</option>
      @endfor
    </select>
  </label>
  <label>As of (UTC) <input type="date" name="asOf" value="${controls.asOfDate()}"></label>
  <label><input type="checkbox" name="past" value="true" checked="${query.past()}"> ${controls.column() == null ? "Past edges" : "Past jobs and tables"}</label>
  <button>Apply</button>
</form>

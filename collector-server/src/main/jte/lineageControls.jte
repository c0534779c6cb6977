@import dev.wakeline.collector.lineage.Direction
@param LineagePanel lineage
!{var query = lineage.query();}
<form class="controls aside" action="/dataset" aria-label="Lineage to show">
  <input type="hidden" name="urn" value="${lineage.root().urn().toString()}">
  @if(lineage.root().dropped())
    <input type="hidden" name="incarnation" value="${lineage.root().incarnation()}">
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
      @for(int depth : lineage.depthChoices())
        <option value="${depth}" selected="${depth == query.depth()}">${depth}</option>
      @endfor
    </select>
  </label>
  <label>Up to
    <select name="limit">
      @for(int limit : lineage.limitChoices())
        <option value="${limit}" selected="${limit == query.maxNodes()}">${Words.count(limit, "dataset")}</option>
      @endfor
    </select>
  </label>
  <label>As of (UTC) <input type="date" name="asOf" value="${lineage.asOfDate()}"></label>
  <label><input type="checkbox" name="past" value="true" checked="${query.past()}"> Past edges</label>
  <button>Apply</button>
</form>

@import dev.wakeline.collector.metrics.PinnedColumn.State
@param State state
@if(state == State.COLUMN_GONE)<span class="tag bad">${Say.text("column is gone")}</span>
@elseif(state == State.TABLE_DROPPED)<span class="tag bad">${Say.text("table was dropped")}</span>
@elseif(state == State.TABLE_UNKNOWN)<span class="tag warn">${Say.text("table is not in the catalog")}</span>@endif

@import dev.wakeline.collector.sync.SyncPlan
@param java.util.List<SyncPlan.Column> columns
<section class="panel" id="columns">
  <header><h2>${Say.text("Columns")}</h2><span class="muted">${Say.text("matched by name, in the target's order")}</span></header>
  <div class="scroll tall" tabindex="0">
    <table>
      <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("In the source")}</th><th>${Say.text("In the target")}</th><th>${Say.text("In the job")}</th></tr></thead>
      <tbody>
      @for(var column : columns)
        <tr>
          <td class="name"><code>${column.name()}</code></td>
          <td class="name">@if(column.sourceType() == null)@template.none(Say.text("It has no such column"))@else<code class="muted">${column.sourceType()}</code>@endif</td>
          <td class="name">@if(column.targetType() == null)@template.none(Say.text("It has no such column"))@else<code class="muted">${column.targetType()}</code>@endif</td>
          <td>
            @if(column.fate() == SyncPlan.Fate.COPIED)<span class="muted">${Say.text("copied||sync")}</span>
            @elseif(column.fate() == SyncPlan.Fate.PARTITION)<span class="muted">${Say.text("from the path")}</span>
            @elseif(column.fate() == SyncPlan.Fate.AT_RISK)<span class="tag warn">${Say.text("copied, with a warning")}</span>
            @elseif(column.fate() == SyncPlan.Fate.LEFT_EMPTY)<span class="tag warn">${Say.text("left empty")}</span>
            @else<span class="tag warn">${Say.text("not copied")}</span>@endif
          </td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>

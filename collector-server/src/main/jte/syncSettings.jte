@import dev.wakeline.collector.sync.SyncPlan
@param SyncPlan plan
<section class="panel" id="ends">
  <header><h2>${Say.text("Tables")}</h2>@if(plan.tables() > 1)<span class="muted">${Words.count(plan.tables(), "shard")}</span>@endif</header>
  <ul class="entries sync-moves">
    <li>
      <span class="muted">${Say.text("Source table")}</span> <a href="${Href.dataset(plan.from()).toString()}">${plan.from().label()}</a>
      <span class="muted">${Say.text("Target table")}</span>
      @if(plan.targetExists())<a href="${Href.dataset(plan.to()).toString()}">${plan.to().label()}</a>@else<span>${plan.to().label()} <span class="tag">${Say.text("to be made")}</span></span>@endif
    </li>
    @for(var move : plan.moves())
      <li>
        <span class="muted">${Say.text("Old address")}</span> <code>${move.from().toString()}</code>
        <span class="muted">${Say.text("New address")}</span> <code>${move.to().toString()}</code>
        <span class="muted">${Say.text("Cut-over")}</span>
        <span>
          @if(move.date() == null)@template.known(null)@else@template.day(move.date())@endif
          @if(!move.made())<span class="tag warn">${Say.text("to come, so the job has the old address")}</span>@endif
          @if(move.tables() > 1)<span class="tag">${Words.count(move.tables(), "shard")}</span>@endif
        </span>
      </li>
    @endfor
  </ul>
</section>
<section class="panel" id="settings">
  <header><h2>${Say.text("Settings||sync")}</h2><span class="muted">${Say.text("and where each is from")}</span></header>
  <table>
    <tbody>
    @for(var setting : plan.settings())
      <tr>
        <td><code class="muted">${setting.name()}</code></td>
        <td class="name"><code>${setting.value()}</code></td>
        <td class="figure muted">
          @if(setting.origin() == SyncPlan.Origin.TABLE)${Say.text("the table's")}
          @elseif(setting.origin() == SyncPlan.Origin.GIVEN)${Say.text("as given")}
          @elseif(setting.origin() == SyncPlan.Origin.LAST_JOB)${Say.text("the last job's")}
          @elseif(setting.origin() == SyncPlan.Origin.DEFAULT)${Say.text("by default")}
          @else@template.known(null)@endif
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
</section>

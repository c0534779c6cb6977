@param dev.wakeline.collector.identity.RuleEffect effect
<section class="panel" id="effect">
  <header>
    <h2>Preview</h2>
    <span class="muted">${effect.truncated() ? "At least " : ""}${Words.count(effect.names(), "name")} in use would lead to ${Words.count(effect.datasets(), "dataset")}. Nothing has been changed.</span>
  </header>
  @if(effect.merges().isEmpty())
    <p class="empty">No name that has been used would change its meaning.</p>
  @else
    <div class="scroll tall" tabindex="0" role="group" aria-label="Datasets">
      <table>
        <thead><tr><th>Dataset</th><th class="figure">Names</th><th>Such as</th></tr></thead>
        <tbody>
        @for(var merge : effect.merges())
          <tr>
            <td class="name">${merge.into().label()}</td>
            <td class="figure">${Words.number(merge.names())}</td>
            <td class="name muted">@for(var name : merge.examples())<div>${name.label()}</div>@endfor</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

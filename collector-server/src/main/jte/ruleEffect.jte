@param dev.wakeline.collector.identity.RuleEffect effect
<section class="panel" id="effect">
  <header>
    <h2>${Say.text("Preview")}</h2>
    <span class="muted">${Say.text(effect.truncated() ? "At least {0} in use would lead to {1}. Nothing has been changed." : "{0} in use would lead to {1}. Nothing has been changed.", Words.count(effect.names(), "name"), Words.count(effect.datasets(), "dataset"))}</span>
  </header>
  @if(effect.merges().isEmpty())
    <p class="empty">${Say.text("No name that has been used would change its meaning.")}</p>
  @else
    <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Datasets")}">
      <table>
        <thead><tr><th>${Say.text("Dataset")}</th><th class="figure">${Say.text("Names||count")}</th><th>${Say.text("Such as")}</th></tr></thead>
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

@param dev.wakeline.collector.domains.RulePreview preview
<div class="stack" id="preview">
  <section class="panel" id="changed-rules">
    <header><h2>${Say.text("Preview")}</h2><span class="muted">${Say.text("Nothing is saved yet.")}</span></header>
    @if(preview.changesRules())
      <table>
        <thead><tr><th>${Say.text("Rule")}</th><th>${Say.text("Change")}</th><th class="figure">${Say.text("Tables matched")}</th></tr></thead>
        <tbody>
          @for(var rule : preview.added())
            <tr><td class="name"><code>${rule.rule()}</code></td><td><span class="tag accent">${Say.text("added||a rule")}</span></td><td class="figure ${rule.tables() == 0 ? "warn" : ""}">${Words.number(rule.tables())}</td></tr>
          @endfor
          @for(var rule : preview.removed())
            <tr><td class="name"><code>${rule.rule()}</code></td><td><span class="tag bad">${Say.text("removed||a rule")}</span></td><td class="figure">${Words.number(rule.tables())}</td></tr>
          @endfor
        </tbody>
      </table>
    @else
      <p class="empty">${Say.text("These are the rules that it has already.")}</p>
    @endif
  </section>
  @if(preview.changesRules())
    <section class="panel" id="moves">
      <header><h2>${Say.text("Tables that change domain")}</h2></header>
      @if(preview.moves().isEmpty())<p class="empty">${Say.text("No table that exists changes domain.")}</p>@endif
      <ul class="entries">
        @for(var move : preview.moves())
          <li>
            <p>${Say.html("<strong>{0}</strong> from {1} to {2}||tables change domain", Words.count(move.tables(), "table"), @`@template.domainName(move.from())`, @`@template.domainName(move.to())`)}</p>
            @template.movedTables(move.names(), move.tables())
          </li>
        @endfor
      </ul>
    </section>
  @endif
  @if(!preview.overlaps().isEmpty())
    <section class="panel" id="overlaps">
      <header><h2>${Say.text("Tables that two domains would match")}</h2></header>
      <p class="note">${Say.text("Only the members of the domain that wins get access. The other's policy may have to list its tables by name, and they then cannot create new ones under it.")}</p>
      <ul class="entries">
        @for(var overlap : preview.overlaps())
          <li>
            <p>${Say.html("<strong>{0}</strong> that the rules of {1} match too", Words.count(overlap.tables(), "table"), @`@template.domainName(overlap.domain())`)}</p>
            @template.movedTables(overlap.names(), overlap.tables())
          </li>
        @endfor
      </ul>
    </section>
  @endif
</div>

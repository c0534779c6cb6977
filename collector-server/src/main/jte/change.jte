@param ChangePage page
!{var change = page.whole().change();}
@template.layout(title = Say.text("Change to {0}", change.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>@if(change.incarnation() == null)${change.urn().label()}@else<a href="${Href.dataset(change.urn()).toString()}">${change.urn().label()}</a>@endif</h1>
  <span class="tag">${Say.told(change.kind().lowerCase().replace('_', ' '))}</span>
  @if(!change.differences().isEmpty())@template.risk(change.risk())@endif
  @if(change.incarnation() != null)<a href="${Href.to("/changes").with("urn", change.urn()).toString()}">${Say.text("All its changes")}</a>@endif
</header>
<dl class="facts">
  @template.actorFacts(change.actor(), change.time())
  <div><dt>${Say.text("Alert")}</dt><dd class="several">@template.verdict(change)@if(change.suppressedBecause() != null) <span>${Say.told(change.suppressedBecause())}</span>@endif</dd></div>
</dl>
<div class="stack">
  <section class="panel" id="differences">
    <header><h2>${Say.text("What changed||heading")}</h2></header>
    @if(change.differences().isEmpty())<p class="empty">${Say.told(change.summary())}</p>@else@template.differences(change.differences())@endif
  </section>
  @template.changeStatement(page.whole().statement(), change.runId())
  @if(!page.lines().isEmpty())
    <section class="panel" id="diff">
      <header>
        <h2>${Say.text("Columns")}</h2>
        @if(change.suppressedBy() == dev.wakeline.collector.changes.Rule.DETAILS_UNKNOWN)<span class="muted">${Say.text("one side is not known")}</span>@endif
      </header>
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns before and after")}">
        <table class="diff">
          <thead><tr><th class="figure position">#</th><th>${Say.text("Before||change")}</th><th>${Say.text("Type")}</th><th class="figure position">#</th><th>${Say.text("After||change")}</th><th>${Say.text("Type")}</th><th>${Say.text("Risk")}</th></tr></thead>
          <tbody>
          @for(var line : page.lines())
            <tr class="${line.risk() == null ? null : line.risk().lowerCase()}">@template.diffSide(line.before())@template.diffSide(line.after())<td>@if(line.risk() != null)${Say.told(line.risk().lowerCase())}@endif</td></tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @if(page.whole().before() != null && page.whole().after() != null && !java.util.Objects.equals(page.whole().before().viewText(), page.whole().after().viewText()))
    <section class="panel"><header><h2>${Say.text("The view's query before")}</h2></header><pre class="scroll tall" tabindex="0">${page.whole().before().viewText()}</pre></section>
    <section class="panel"><header><h2>${Say.text("The view's query after")}</h2></header><pre class="scroll tall" tabindex="0">${page.whole().after().viewText()}</pre></section>
  @endif
</div>
`)

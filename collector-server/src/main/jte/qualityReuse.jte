@param QualityPages.Offers page
!{var reuse = page.reuse();}
@template.layout(title = Say.text("Reuse a rule"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Reuse a rule of <a href='{0}'>{1}</a>", QualityPages.href(reuse.rule().urn()), reuse.rule().urn().label())}</h1>
  <p class="subtitle"><code>${Say.told(reuse.rule().title())}</code> <span class="muted">${Say.text("The plain copies downstream are ticked. Each table gets a rule of its own.")}</span></p>
</header>
<section class="panel" id="offers">
  <header><h2>${Say.text("Along its column lineage")}</h2></header>
  @if(reuse.truncated())<p class="note warn">${Say.text("The lineage goes on beyond these. Reuse the rule again from the furthest.")}</p>@endif
  @if(reuse.offers().isEmpty())
    <p class="empty">${Say.text("No other table is known to hold these values.")}</p>
  @else
    <form method="post" action="${Href.to(QualityPages.REUSE).with("id", reuse.rule().id()).toString()}">
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
        <table class="checks">
          <thead><tr><th>${Say.text("Columns")}</th><th>${Say.text("Table")}</th><th>${Say.text("Where")}</th><th>${Say.text("On the way")}</th></tr></thead>
          <tbody>
          @for(var offer : reuse.offers())
            !{var open = !offer.present() && offer.misfit() == null;}
            <tr>
              <td class="check"><label><input type="checkbox" name="to" value="${offer.id()}" disabled="${!open || !Visit.mayEdit()}" checked="${offer.present() || (open && offer.downstream() && offer.doubts().isEmpty())}"> <code>${String.join(", ", offer.columns())}</code></label></td>
              <td class="name"><a href="${QualityPages.href(offer.urn()).toString()}">${offer.urn().label()}</a></td>
              <td class="tight">@if(offer.downstream())${Say.text("{0} downstream||hops", Words.count(offer.hops(), "hop"))}@else${Say.text("{0} upstream||hops", Words.count(offer.hops(), "hop"))}@endif</td>
              <td class="evidence">
                @if(offer.misfit() != null)<span class="muted">${Say.told(offer.misfit())}</span>
                @elseif(offer.doubts().isEmpty())${Say.text("A plain copy")}
                @else<span class="warn">${Say.text("The rule may not hold: {0}", String.join(", ", offer.doubts().stream().map(Say::toldAsText).toList()))}</span>@endif
                @if(offer.present())<span class="tag accent">${Say.text("has the rule")}</span>@endif
              </td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @if(Visit.mayEdit())
        <p class="controls rule"><button class="primary">${Say.text("Add the rule to those ticked")}</button></p>
      @endif
    </form>
  @endif
</section>
`)

@param QualityPages.Offers page
!{var reuse = page.reuse();}
@template.layout(title = "Reuse a rule", status = page.status(), content = @`
<header class="heading">
  <h1>Reuse a rule of <a href="${QualityPages.href(reuse.rule().urn()).toString()}">${reuse.rule().urn().label()}</a></h1>
  <p class="subtitle"><code>${reuse.rule().title()}</code> <span class="muted">The plain copies downstream are ticked. Each table gets a rule of its own.</span></p>
</header>
<section class="panel" id="offers">
  <header><h2>Along its column lineage</h2></header>
  @if(reuse.truncated())<p class="note warn">The lineage goes on beyond these. Reuse the rule again from the furthest.</p>@endif
  @if(reuse.offers().isEmpty())
    <p class="empty">No other table is known to hold these values.</p>
  @else
    <form method="post" action="${Href.to(QualityPages.REUSE).with("id", reuse.rule().id()).toString()}">
      <div class="scroll" tabindex="0" role="group" aria-label="Columns">
        <table class="checks">
          <thead><tr><th>Columns</th><th>Table</th><th>Where</th><th>On the way</th></tr></thead>
          <tbody>
          @for(var offer : reuse.offers())
            !{var open = !offer.present() && offer.misfit() == null;}
            <tr>
              <td class="check"><label><input type="checkbox" name="to" value="${offer.id()}" disabled="${!open}" checked="${offer.present() || (open && offer.downstream() && offer.doubts().isEmpty())}"> <code>${String.join(", ", offer.columns())}</code></label></td>
              <td class="name"><a href="${QualityPages.href(offer.urn()).toString()}">${offer.urn().label()}</a></td>
              <td class="tight">${Words.count(offer.hops(), "hop")} ${offer.downstream() ? "downstream" : "upstream"}</td>
              <td class="evidence">
                @if(offer.misfit() != null)<span class="muted">${offer.misfit()}</span>
                @elseif(offer.doubts().isEmpty())A plain copy
                @else<span class="warn">The rule may not hold: ${String.join(", ", offer.doubts())}</span>@endif
                @if(offer.present())<span class="tag accent">has the rule</span>@endif
              </td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      <p class="controls rule"><button class="primary">Add the rule to those ticked</button></p>
    </form>
  @endif
</section>
`)

@param QualityPages.OfTable page
!{var quality = page.quality();}
@template.layout(title = Say.text("Quality of {0}", quality.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Quality of <a href='{0}'>{1}</a>", Href.dataset(quality.urn()), quality.urn().label())}</h1>
  @template.state(quality.verdict().lowerCase())
</header>
@if(page.refusal() != null)<p class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  @if(quality.checks().isEmpty())
    <section class="panel"><p class="empty">${Say.text("It holds no data of its own, so there is nothing to check.")}</p></section>
  @else
    @template.qualityChecks(quality, true)
    @if(Visit.mayEdit())@template.qualityForms(page)@endif
  @endif
  <section class="panel" id="history">
    <header><h2>${Say.text("History")}</h2><span class="muted">${Say.text("the last hundred results")}</span></header>
    @if(quality.history().isEmpty())
      <p class="empty">${Say.text("No check has passed or failed yet.")}</p>
    @else
      <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("History")}">
        <table class="checks">
          <thead><tr><th>${Say.text("Checked")}</th><th>${Say.text("Result")}</th><th>${Say.text("Check||of quality")}</th><th>${Say.text("Evidence")}</th></tr></thead>
          <tbody>
          @for(var past : quality.history())
            <tr>
              <td class="tight">@template.time(past.at())</td>
              <td class="tight">@template.state(past.state().lowerCase())</td>
              <td class="check">${Say.told(past.title())}</td>
              <td class="evidence">${Say.told(past.evidence())}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>
`)

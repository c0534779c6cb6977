@param QualityPages.OfTable page
!{var quality = page.quality();}
@template.layout(title = "Quality of " + quality.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>Quality of <a href="${Href.dataset(quality.urn()).toString()}">${quality.urn().label()}</a></h1>
  @template.state(quality.verdict().lowerCase())
</header>
@if(page.refusal() != null)<p class="note bad" role="alert">${page.refusal()}</p>@endif
<div class="stack">
  @if(quality.checks().isEmpty())
    <section class="panel"><p class="empty">It holds no data of its own, so there is nothing to check.</p></section>
  @else
    @template.qualityChecks(quality, true)
    @template.qualityForms(page)
  @endif
  <section class="panel" id="history">
    <header><h2>History</h2><span class="muted">the last hundred results</span></header>
    @if(quality.history().isEmpty())
      <p class="empty">No check has passed or failed yet.</p>
    @else
      <div class="scroll tall" tabindex="0" role="group" aria-label="History">
        <table class="checks">
          <thead><tr><th>Checked</th><th>Result</th><th>Check</th><th>Evidence</th></tr></thead>
          <tbody>
          @for(var past : quality.history())
            <tr>
              <td class="tight">@template.time(past.at())</td>
              <td class="tight">@template.state(past.state().lowerCase())</td>
              <td class="check">${past.title()}</td>
              <td class="evidence">${past.evidence()}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>
`)

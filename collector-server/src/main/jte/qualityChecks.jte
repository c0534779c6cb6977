@import dev.wakeline.collector.quality.State
@param dev.wakeline.collector.quality.TableQuality quality
@param boolean editable
<section class="panel" id="quality">
  <header>
    <h2>${editable ? Say.text("Checks") : Say.text("Quality")}</h2>
    @if(!editable)<a class="aside" href="${QualityPages.href(quality.urn()).toString()}">${Say.text("Rules and history")}</a>@endif
  </header>
  @if(!quality.queried() && quality.checks().stream().anyMatch(check -> check.takesAQuery()))
    <p class="note warn">${Say.html("No source has run a rule on this table yet. To add one: <code>wakeline collect sql --from jdbc:… --driver DRIVER.jar</code>, with the URL of Hive, Trino or the table's own database.")}</p>
  @endif
  <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Checks")}">
    <table class="checks">
      <thead><tr><th>${Say.text("Result")}</th><th>${Say.text("Check||of quality")}</th><th>${Say.text("Evidence")}</th>@if(editable && Visit.mayEdit())<th class="figure">${Say.text("Actions")}</th>@endif</tr></thead>
      <tbody>
      @for(var check : quality.checks())
        <tr>
          <td class="tight">@template.state(check.state().lowerCase())</td>
          <td class="check">${Say.told(check.title())}</td>
          <td class="evidence">${Say.told(check.evidence())}@template.qualityCause(check.cause())</td>
          @if(editable && Visit.mayEdit())
            <td>
              @if(check.rule() == null)
                <form class="row-actions" method="post" action="${Href.to(QualityPages.ADD).with("urn", quality.urn()).toString()}">
                  <input type="hidden" name="kind" value="off">
                  <input type="hidden" name="check" value="${check.name()}">
                  <button>${Say.text("Switch off")}</button>
                </form>
              @else
                <form class="row-actions" method="post" action="${Href.to(QualityPages.REMOVE).with("id", check.rule().id()).toString()}">
                  @if(check.takesAQuery())<a href="${Href.to(QualityPages.REUSE).with("id", check.rule().id()).toString()}">${Say.text("Reuse")}</a>@endif
                  <button>${check.state() == State.OFF ? Say.text("Switch on") : Say.text("Remove")}</button>
                </form>
              @endif
            </td>
          @endif
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>

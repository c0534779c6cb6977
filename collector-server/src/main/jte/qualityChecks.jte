@import dev.wakeline.collector.quality.State
@param dev.wakeline.collector.quality.TableQuality quality
@param boolean editable
<section class="panel" id="quality">
  <header>
    <h2>${editable ? "Checks" : "Quality"}</h2>
    @if(!editable)<a class="aside" href="${QualityPages.href(quality.urn()).toString()}">Rules and history</a>@endif
  </header>
  @if(!quality.queried() && quality.checks().stream().anyMatch(check -> check.takesAQuery()))
    <p class="note warn">No source has run a rule on this table yet. To add one: <code>wakeline collect sql --from jdbc:… --driver DRIVER.jar</code>, with the URL of Hive, Trino or the table's own database.</p>
  @endif
  <div class="scroll" tabindex="0" role="group" aria-label="Checks">
    <table class="checks">
      <thead><tr><th>Result</th><th>Check</th><th>Evidence</th>@if(editable)<th class="figure">Actions</th>@endif</tr></thead>
      <tbody>
      @for(var check : quality.checks())
        <tr>
          <td class="tight">@template.state(check.state().lowerCase())</td>
          <td class="check">${check.title()}</td>
          <td class="evidence">${check.evidence()}@template.qualityCause(check.cause())</td>
          @if(editable)
            <td>
              @if(check.rule() == null)
                <form class="row-actions" method="post" action="${Href.to(QualityPages.ADD).with("urn", quality.urn()).toString()}">
                  <input type="hidden" name="kind" value="off">
                  <input type="hidden" name="check" value="${check.name()}">
                  <button>Switch off</button>
                </form>
              @else
                <form class="row-actions" method="post" action="${Href.to(QualityPages.REMOVE).with("id", check.rule().id()).toString()}">
                  @if(check.takesAQuery())<a href="${Href.to(QualityPages.REUSE).with("id", check.rule().id()).toString()}">Reuse</a>@endif
                  <button>${check.state() == State.OFF ? "Switch on" : "Remove"}</button>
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

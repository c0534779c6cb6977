@param dev.wakeline.collector.growth.Step step
<section class="panel">
  <header>
    <h2>${Say.text("Inputs of {0}", GrowthWords.name(step))}</h2>
    <span class="muted">@if(step.inputCount() > step.inputs().size())${Say.text("{0} of {1}, as they were when it read them", step.inputs().size(), Words.number(step.inputCount()))}@else ${Say.text("as they were when it read them")}@endif</span>
    @if(step.batch().runId() != null)<a class="aside" href="${Href.run(step.batch().runId()).toString()}">${Say.text("Its run")}</a>@endif
  </header>
  @if(step.inputCount() == 0)
    <p class="empty">${Say.text("No input of it is captured.")}</p>
  @else
    <div class="scroll" tabindex="0">
      <table class="batch-inputs">
        <thead><tr><th>${Say.text("Input")}</th><th class="figure">${Say.text("Rows")}</th><th>${Say.text("Counted as")}</th><th class="figure">${Say.text("Usual")}</th><th>${Say.text("Compared with")}</th><th class="figure">${Say.text("Read by the run")}</th></tr></thead>
        <tbody>
          @for(var input : step.inputs())
            <tr>
              <td class="name">
                <a href="${GrowthPage.href(input.urn(), input.incarnation()).toString()}">${input.urn().label()}</a>
                @if(input.batch() != null)<span class="piece">${input.batch().label()}</span> <span class="muted">${GrowthWords.reading(input)}</span>@endif
              </td>
              @if(input.batch() == null)
                <td class="figure">@template.known(null)</td><td></td><td class="figure">@template.known(null)</td><td></td>
              @else
                @template.batchRows(input.batch())
              @endif
              <td class="figure">@template.known(ShownRun.number(input.rowsRead()))</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

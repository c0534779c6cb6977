@param dev.wakeline.collector.growth.Step step
<section class="panel">
  <header>
    <h2>Inputs of ${GrowthWords.name(step)}</h2>
    <span class="muted">@if(step.inputCount() > step.inputs().size())${step.inputs().size()} of ${Words.number(step.inputCount())}, @endif as they were when it read them</span>
    @if(step.batch().runId() != null)<a class="aside" href="${Href.run(step.batch().runId()).toString()}">Its run</a>@endif
  </header>
  @if(step.inputCount() == 0)
    <p class="empty">No input of it is captured.</p>
  @else
    <div class="scroll">
      <table class="batch-inputs">
        <thead><tr><th>Input</th><th class="figure">Rows</th><th>Which are</th><th class="figure">Usual</th><th>By</th><th class="figure">Read by the run</th></tr></thead>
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

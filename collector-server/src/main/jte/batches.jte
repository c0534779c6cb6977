@param GrowthPage page
@param dev.wakeline.collector.growth.Cadence cadence
<div class="scroll tall ruled" id="batches" tabindex="0">
  <table>
    <thead>
      <tr>
        <th>${cadence.isDated() ? Say.text("Partition") : Say.text("Load")}</th><th class="figure">${Say.text("Rows")}</th><th>${Say.text("Counted as")}</th><th class="figure">${Say.text("Usual")}</th><th>${Say.text("Compared with")}</th>
        @if(page.withRecords())<th class="figure">${Say.text("Records read")}</th><th class="figure">${Say.text("Written||records")}</th><th class="figure">${Say.text("Dirty")}</th>@endif
        <th class="figure">${Say.text("Size")}</th><th>${GrowthWords.readyHeading(cadence)}</th><th class="figure">${Say.text("Took")}</th><th>${Say.text("Run")}</th>
      </tr>
    </thead>
    <tbody>
      @for(var batch : page.growth().batches())
        !{var records = batch.transfer();}
        <tr aria-current="${page.isChosen(batch) ? "true" : null}">
          <td class="tight">@if(batch.missing())${batch.label()}@else<a href="${page.inputsOf(batch).toString()}#inputs">${batch.label()}</a>@endif <span class="muted">${GrowthWords.weekday(batch.day())}</span></td>
          @template.batchRows(batch)
          @if(records != null)
            <td class="figure">${Words.number(records.recordsRead())}</td>
            <td class="figure">@template.known(ShownRun.number(records.recordsWritten()))</td>
            <td class="figure">${Words.number(records.recordsDirty())}</td>
          @elseif(page.withRecords())
            <td colspan="3"></td>
          @endif
          <td class="figure">@template.known(ShownRun.size(batch.bytes()))</td>
          <td class="tight">@if(batch.readyAfterMillis() == null)@template.none(Say.text("Not seen to be ready"))@else${GrowthWords.ready(batch.readyAfterMillis(), cadence)}@endif</td>
          <td class="figure">@if(batch.tookMillis() == null)@template.none(Say.text("Not seen to be ready"))@else${GrowthWords.length(batch.tookMillis())}@endif</td>
          <td class="tight">@if(batch.runId() != null)<a href="${Href.run(batch.runId()).toString()}">${batch.rewritten() ? Say.text("Later run") : Say.text("Run||link")}</a>@endif</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>

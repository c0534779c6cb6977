@import dev.wakeline.collector.reruns.Basis
@param java.util.List<dev.wakeline.collector.reruns.RerunPlan.Step> steps
@param dev.wakeline.collector.attribution.Billing billing
<div class="scroll" tabindex="0">
  <table>
    <thead><tr><th class="figure position">${Say.text("Step")}</th><th>${Say.text("After||steps")}</th><th>${Say.text("Writes||datasets")}</th><th>${Say.text("From bad data in")}</th><th>${Say.text("Job")}</th><th>${Say.text("Owners")}</th><th class="figure">${Say.text("Took")}</th><th class="figure">${Say.text("Cost")}</th></tr></thead>
    <tbody>
    @for(var step : steps)
      <tr>
        <td class="figure position">${step.number()}</td>
        <td class="muted">${String.join(", ", step.after().stream().map(String::valueOf).toList())}</td>
        <td class="name">
          @if(step.writes().isEmpty())<span class="unknown">${Say.text("no output that was captured")}</span>@endif
          @template.places(step.writes())
          @for(var warning : step.warnings())<div class="warn small">${Say.told(warning.text())}</div>@endfor
        </td>
        <td class="name">
          @template.places(step.reads())
          <div class="meta">
            @if(step.basis() == Basis.POSSIBLE)<span class="tag warn" title="${Say.text("It, or a run before it, did not name its partitions or overlapped the bad write")}">${Say.text("possibly")}</span>@endif
            @if(step.runId() == null)<span class="tag">${Say.text("declared")}</span>@else<a class="muted" href="${Href.run(step.runId()).toString()}">@template.time(step.startedAt())</a>@endif
          </div>
        </td>
        <td class="name">
          @if(step.schedulerJob() != null)@template.jobInExecution(step.schedulerJob())@elseif(step.job() != null)${step.job()}@else@template.none(Say.text("It ran under no named job"))@endif
          @if(step.sameJobAs() != null)<div class="meta">${Say.text("a rerun of the job of step {0} repeats this too", step.sameJobAs())}</div>@endif
        </td>
        <td>
          @if(step.owners().isEmpty())@template.known(null)@endif
          @for(var owner : step.owners())<div title="${Say.toldAsText(owner.role())}">${owner.name()}</div>@endfor
        </td>
        <td class="figure">@template.known(value = step.millis() == null ? null : Durations.inWords(step.millis()))</td>
        <td class="figure ${step.cost() == null ? "unknown" : ""}">${step.cost() == null ? Say.text("unknown") : Money.inWords(step.cost(), billing)}</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

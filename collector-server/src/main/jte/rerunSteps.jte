@import dev.wakeline.collector.reruns.Basis
@param dev.wakeline.collector.reruns.RerunPlan plan
<div class="scroll" tabindex="0">
  <table>
    <thead><tr><th class="figure position">Step</th><th>After</th><th>Writes</th><th>From bad data in</th><th>Job</th><th>Owners</th><th class="figure">Took</th><th class="figure">Cost</th></tr></thead>
    <tbody>
    @for(var step : plan.steps())
      <tr>
        <td class="figure position">${step.number()}</td>
        <td class="muted">${String.join(", ", step.after().stream().map(String::valueOf).toList())}</td>
        <td class="name">
          @if(step.writes().isEmpty())<span class="unknown">no output that was captured</span>@endif
          @template.places(step.writes())
          @for(var warning : step.warnings())<div class="warn small">${warning.text()}</div>@endfor
        </td>
        <td class="name">
          @template.places(step.reads())
          <div class="meta">
            @if(step.basis() == Basis.POSSIBLE)<span class="tag warn" title="It, or a run before it, did not name its partitions or overlapped the bad write">possibly</span>@endif
            @if(step.runId() == null)<span class="tag">declared</span>@else<a class="muted" href="${Href.run(step.runId()).toString()}">@template.time(step.startedAt())</a>@endif
          </div>
        </td>
        <td class="name">
          @if(step.schedulerJob() != null)@template.jobInExecution(step.schedulerJob())@elseif(step.job() != null)${step.job()}@else@template.none("It ran under no named job")@endif
          @if(step.sameJobAs() != null)<div class="meta">a rerun of the job of step ${step.sameJobAs()} repeats this too</div>@endif
        </td>
        <td>
          @if(step.owners().isEmpty())@template.known(null)@endif
          @for(var owner : step.owners())<div title="${owner.role()}">${owner.name()}</div>@endfor
        </td>
        <td class="figure">@template.known(value = step.millis() == null ? null : Durations.inWords(step.millis()))</td>
        <td class="figure ${step.cost() == null ? "unknown" : ""}">${step.cost() == null ? "unknown" : Money.inWords(step.cost(), plan.billing())}</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

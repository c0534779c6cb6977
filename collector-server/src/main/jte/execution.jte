@param ExecutionPage page
!{var view = page.view();}
!{var execution = view.execution();}
@template.layout(title = "Execution " + execution.id(), status = page.status(), content = @`
<header class="heading">
  <h1>Execution ${execution.id()}</h1>
  @template.executionState(execution.state())
  @template.schedulerLink(execution.link())
  <p class="subtitle">
    Of @if(view.flowKnown())<a href="${Href.flow(execution.flow(), execution.cluster()).with("version", view.version()).toString()}">${execution.flow()}</a>@else${execution.flow()}@endif${view.version() == null ? "" : ", version " + view.version()}@if(view.parent() != null), as a sub-flow of <a href="${Href.execution(view.parent()).toString()}">${view.parent().id()}</a>@endif.
  </p>
</header>
@if(execution.endedAt() == null)
  <p class="note" id="known-until">This is how it stood when the scheduler was last read, at @template.time(view.knownUntil()).</p>
@endif
<dl class="facts">
  <div><dt>Submitted</dt><dd>@template.time(execution.submittedAt())</dd></div>
  <div><dt>By</dt><dd>@template.submitter(execution)</dd></div>
  @if(execution.nominalAt() != null)
    <div><dt>Stands for</dt><dd>@template.time(execution.nominalAt())</dd></div>
  @endif
  <div><dt>Took</dt><dd>@template.between(execution.submittedAt(), execution.endedAt())</dd></div>
  @if(view.steps().stream().anyMatch(step -> step.critical()))
    @template.fact(label = "Critical path", value = page.onCriticalPath(false) + " running, " + page.onCriticalPath(true) + " waiting")
  @endif
  @template.fact("Cost", Money.spendingInWords(view.spending(), view.billing()))
</dl>
@if(view.runsCut())
  <p class="note warn">It has too many runs to look at them all, so the earliest are not listed or counted.</p>
@endif
<div class="stack">
  <section class="panel" id="timeline">
    <header>
      <h2>Timeline</h2>
      <span class="aside legend">
        <span class="swatch span waiting">waiting</span><span class="swatch span">succeeded</span><span class="swatch span unfinished">unfinished</span><span class="swatch span failed">failed</span>
        <span class="muted"><strong>bold</strong>: on the critical path</span>
      </span>
    </header>
    <div class="scroll">
      <table>
        <thead><tr><th>Job</th><th>State</th><th class="figure">Waited</th><th class="figure">Ran</th>@template.barsAxis(page.axis())</tr></thead>
        <tbody>
        @for(var step : view.steps())
          <tr class="${step.critical() ? "critical" : null}">
            <td class="name">@template.nodeName(step.node(), execution.cluster())@if(step.attempts().size() > 1) <span class="tag warn">${step.attempts().size()} attempts</span>@endif</td>
            <td class="tight">@template.executionState(step.state())</td>
            <td class="figure muted">${page.waited(step)}</td>
            <td class="figure">${page.ran(step)}</td>
            @template.bars(page.axis(), page.spansOf(step))
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
  @if(!page.worked().isEmpty())
    <section class="panel" id="attempts">
      <header><h2>What the attempts did</h2></header>
      <div class="scroll">
        <table>
          <thead><tr><th>Job</th><th class="figure">Attempt</th><th>State</th><th class="fill">Runs</th><th class="figure">Cost</th><th></th></tr></thead>
          <tbody>
          @for(var worked : page.worked())
            !{var attempt = worked.getValue();}
            <tr>
              <td class="name">${worked.getKey()}</td>
              <td class="figure">${attempt.number() + 1L}</td>
              <td class="tight">@template.executionState(attempt.state())</td>
              <td class="fill">@if(attempt.runCount() == 0 && attempt.subExecution() == null)<span class="unknown">none captured</span>@endif@template.attemptRuns(attempt)</td>
              <td class="figure">@if(attempt.spending().cost() == null)@template.none("Not metered")@else${Money.spendingInWords(attempt.spending(), view.billing())}@endif</td>
              <td class="figure">@template.schedulerLink(attempt.link(), "Log")</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @if(!view.otherRuns().isEmpty())
    <section class="panel" id="other-runs">
      <header><h2>Other runs under it</h2><span class="aside muted">their attempts have not been read</span></header>
      @template.runLines(view.otherRuns())
    </section>
  @endif
</div>
`)

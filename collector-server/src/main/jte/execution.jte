@param ExecutionPage page
!{var view = page.view();}
!{var execution = view.execution();}
@template.layout(title = Say.text("Execution {0}", execution.id()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Execution {0}", execution.id())}</h1>
  @template.executionState(execution.state())
  @template.schedulerLink(execution.link())
  <p class="subtitle">
    !{gg.jte.Content flow = @`@if(view.flowKnown())<a href="${Href.flow(execution.flow(), execution.cluster()).with("version", view.version()).toString()}">${execution.flow()}</a>@else${execution.flow()}@endif`;}
    ${view.version() == null ? Say.html("Of {0}.", flow) : Say.html("Of {0}, version {1}.", flow, view.version())}
    @if(view.parent() != null)${Say.html("It is a sub-flow of <a href='{0}'>{1}</a>.", Href.execution(view.parent()), view.parent().id())}@endif
  </p>
</header>
@if(execution.endedAt() == null)
  <p class="note" id="known-until">${Say.html("This is how it stood when the scheduler was last read, at {0}.", @`@template.time(view.knownUntil())`)}</p>
@endif
<dl class="facts">
  <div><dt>${Say.text("Submitted")}</dt><dd>@template.time(execution.submittedAt())</dd></div>
  <div><dt>${Say.text("By||who")}</dt><dd>@template.submitter(execution)</dd></div>
  @if(execution.nominalAt() != null)
    <div><dt>${Say.text("Stands for")}</dt><dd>@template.time(execution.nominalAt())</dd></div>
  @endif
  <div><dt>${Say.text("Took")}</dt><dd>@template.between(execution.submittedAt(), execution.endedAt())</dd></div>
  @if(view.steps().stream().anyMatch(step -> step.critical()))
    @template.fact(label = Say.text("Critical path"), value = Say.text("{0} running, {1} waiting", page.onCriticalPath(false), page.onCriticalPath(true)))
  @endif
  @template.fact(Say.text("Cost"), Money.spendingInWords(view.spending(), view.billing()))
</dl>
@if(view.runsCut())
  <p class="note warn">${Say.text("It has too many runs to look at them all, so the earliest are not listed or counted.")}</p>
@endif
<div class="stack">
  <section class="panel" id="timeline">
    <header>
      <h2>${Say.text("Timeline")}</h2>
      <span class="aside legend">
        <span class="swatch span waiting">${Say.text("waiting")}</span><span class="swatch span">${Say.text("succeeded")}</span><span class="swatch span unfinished">${Say.text("unfinished")}</span><span class="swatch span failed">${Say.text("failed")}</span>
        <span class="muted">${Say.html("<strong>bold</strong>: on the critical path")}</span>
      </span>
    </header>
    <div class="scroll" tabindex="0">
      <table>
        <thead><tr><th>${Say.text("Job")}</th><th>${Say.text("State")}</th><th class="figure">${Say.text("Waited")}</th><th class="figure">${Say.text("Ran")}</th>@template.barsAxis(page.axis())</tr></thead>
        <tbody>
        @for(var step : view.steps())
          <tr class="${step.critical() ? "critical" : null}">
            <td class="name">@template.nodeName(step.node(), execution.cluster())@if(step.attempts().size() > 1) <span class="tag warn">${Say.text("{0} attempts", step.attempts().size())}</span>@endif</td>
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
      <header><h2>${Say.text("What the attempts did")}</h2></header>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th>${Say.text("Job")}</th><th class="figure">${Say.text("Attempt")}</th><th>${Say.text("State")}</th><th class="fill">${Say.text("Runs")}</th><th class="figure">${Say.text("Cost")}</th><th><span class="unseen">${Say.text("Log")}</span></th></tr></thead>
          <tbody>
          @for(var worked : page.worked())
            !{var attempt = worked.getValue();}
            <tr>
              <td class="name">${worked.getKey()}</td>
              <td class="figure">${attempt.number() + 1L}</td>
              <td class="tight">@template.executionState(attempt.state())</td>
              <td class="fill">@if(attempt.runCount() == 0 && attempt.subExecution() == null)<span class="unknown">${Say.text("none captured")}</span>@endif@template.attemptRuns(attempt)</td>
              <td class="figure">@if(attempt.spending().cost() == null)@template.none(Say.text("Not metered"))@else${Money.spendingInWords(attempt.spending(), view.billing())}@endif</td>
              <td class="figure">@template.schedulerLink(attempt.link(), Say.text("Log"))</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @if(!view.otherRuns().isEmpty())
    <section class="panel" id="other-runs">
      <header><h2>${Say.text("Other runs under it")}</h2><span class="aside muted">${Say.text("their attempts have not been read")}</span></header>
      @template.runLines(view.otherRuns())
    </section>
  @endif
</div>
`)

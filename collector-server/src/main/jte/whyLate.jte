@import dev.wakeline.collector.readiness.State
@import dev.wakeline.collector.readiness.TimeSpent
@param WhyLatePage page
!{var answer = page.answer();}
!{var target = answer.target();}
@template.layout(title = Say.text("Is {0} late?", target.label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Is <a href='{0}'>{1}</a> late?", Href.dataset(target.urn(), target.incarnation()), target.urn().label())}</h1>
  <span class="muted">${Say.html("as of {0}", @`@template.time(answer.now())`)}</span>
  @template.partitionForm(page.href(), page.partition(), Say.text("what is due tonight"))
</header>
<p class="note ${Boolean.TRUE.equals(target.late()) ? "warn" : ""}" id="verdict">
  @for(var sentence : Lateness.summary(answer))<span class="piece">${sentence}</span> @endfor
  @if(answer.blindSpotCount() > 0)<a href="#blind-spots">${Say.text("Something may be missing")}</a>@endif
</p>
<div class="stack">
  <div class="split even">
    @if(answer.blocker() != null && !answer.blocker().equals(target))
      !{var role = answer.blocker().state() == State.UNKNOWN ? Say.text("an upstream that may not be ready") : Say.text("the first upstream that is not ready");}
      @template.stage(answer.blocker(), "blocker", role, answer.now())
    @endif
    @template.stage(target, "target", Say.text("what you asked about"), answer.now())
  </div>
  @if(answer.spent() != null)
    <section class="panel" id="critical-path">
      <header>
        <h2>${Say.text("Critical path")}</h2>
        <span class="aside legend">@for(var kind : TimeSpent.Kind.values())<span class="swatch span ${kind.lowerCase()}">${Say.told(kind.inWords())}</span>@endfor</span>
      </header>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th>${Say.text("Step")}</th><th>${Say.text("State")}</th><th class="figure">${Say.text("Waiting")}</th><th class="figure">${Say.text("Queued")}</th><th class="figure">${Say.text("Failed")}</th><th class="figure">${Say.text("Running||time")}</th>@template.barsAxis(page.axis())</tr></thead>
          <tbody>
          @for(var leg : answer.criticalPath())
            !{var stage = leg.stage();}
            !{var job = leg.schedulerJob();}
            <tr>
              <td class="name">
                @if(stage == null)${Lateness.labelOf(leg)}@else<a href="${WhyLatePage.href(stage.urn(), stage.partition()).toString()}">${stage.urn().label()} <span class="piece">${stage.partition()}</span></a>@endif
                <div class="meta">
                  @if(job != null && job.executionId() != null)<a class="muted" href="${Href.execution(job).toString()}">${job.name()}</a>@elseif(stage != null)${stage.job()}@endif
                  @if(stage != null && stage.runId() != null)<a class="muted" href="${Href.run(stage.runId()).toString()}">${Say.text("run||link")}</a>@endif
                </div>
              </td>
              <td class="tight">@if(stage != null)@template.stageState(stage)@endif</td>
              @template.timeSpent(leg.spent(), leg.usual())
              @template.bars(page.axis(), WhyLatePage.spansOf(leg))
            </tr>
          @endfor
          </tbody>
          <tfoot>
            <tr class="total">
              <td colspan="2">${Say.text("All||in sum")}</td>
              @for(var kind : TimeSpent.Kind.values())
                !{String sum = Lateness.inAll(answer, kind);}
                <td class="figure">@if(sum == null)<span class="unknown">${Say.text("unknown")}</span>@else${sum}@endif</td>
              @endfor
              <td></td>
            </tr>
          </tfoot>
        </table>
      </div>
    </section>
  @endif
  @if(answer.alsoNotReadyCount() > 0)
    <section class="panel" id="others">
      <header>
        <h2>${Say.text("Also not ready")}</h2>
        @if(answer.alsoNotReadyCount() > answer.alsoNotReady().size())<span class="muted">${Say.text("{0} of {1}", answer.alsoNotReady().size(), answer.alsoNotReadyCount())}</span>@endif
      </header>
      <div class="scroll" tabindex="0">
        <table>
          <tbody>
          @for(var stage : answer.alsoNotReady())
            <tr>
              <td class="name"><a href="${WhyLatePage.href(stage.urn(), stage.partition()).toString()}">${stage.label()}</a></td>
              <td class="tight">@template.stageState(stage)</td>
              <td>${Say.told(stage.detail())}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @template.blindSpots(Say.text("What this answer may miss"), answer.blindSpots(), answer.blindSpotCount())
</div>
`)

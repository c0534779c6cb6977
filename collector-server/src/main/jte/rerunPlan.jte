@param RerunPage page
!{var plan = page.plan();}
@template.layout(title = "What to rerun after " + plan.urn().label(), status = page.status(), content = @`
<header class="heading">
  <h1>What to rerun after bad data in <a href="${Href.dataset(plan.urn(), plan.incarnation()).toString()}">${plan.urn().label()}</a></h1>
  @template.partitionForm(page.href(), plan.partition(), "what its last run wrote")
</header>
<p class="note ${plan.replacedBy() == null ? "warn" : ""}" id="verdict">
  ${String.join(" ", plan.summary())}
  @if(plan.blindSpotCount() > 0)<a href="#blind-spots">${plan.truncated() ? "The plan is cut" : "Something may be missing"}</a>.@endif
</p>
@if(!plan.steps().isEmpty())
  <dl class="facts">
    @template.fact("Estimated time", Estimates.time(plan.estimate()))
    @template.fact("Estimated cost", Estimates.cost(plan.estimate(), plan.billing()))
  </dl>
@endif
<div class="stack">
  <section class="panel" id="steps">
    <header>
      <h2>${Words.count(plan.steps().size(), "step")}</h2>
      <span class="muted">Nothing is started from here.</span>
      @if(plan.queries() > 0)<span class="aside muted">Queries with no job and no output that may have read bad data: ${Words.number(plan.queries())}</span>@endif
    </header>
    @if(plan.steps().isEmpty())
      <p class="empty">No run was found that needs repeating.</p>
    @else
      @template.rerunSteps(plan)
    @endif
  </section>
  <div class="split even">
    @if(!plan.versions().isEmpty())
      <section class="panel" id="versions">
        <header>
          <h2>Writes of ${plan.partition() == null ? "the table" : plan.partition()}</h2>
          @if(plan.versionCount() > plan.versions().size())<span class="muted">the newest of ${Words.number(plan.versionCount())} found</span>@endif
        </header>
        <table>
          <tbody>
          @for(var version : plan.versions())
            <tr>
              <td><a href="${Href.run(version.runId()).toString()}">@template.time(version.writtenAt())</a></td>
              <td class="name">@template.known(value = version.job() == null ? version.user() : version.job())</td>
              <td class="figure">@if(version.bad())<span class="tag bad">bad</span>@else<a href="${page.href().with("badRun", version.runId()).toString()}">Plan for this one instead</a>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </section>
    @endif
    @if(!plan.leftOut().isEmpty())
      <section class="panel" id="left-out">
        <header><h2>Left out</h2><span class="muted">their bad output is gone</span></header>
        <table>
          <tbody>
          @for(var run : plan.leftOut())
            <tr>
              <td class="name">@template.places(run.writes())</td>
              <td class="figure"><a href="${Href.run(run.runId()).toString()}">Run</a></td>
              <td class="figure">@if(run.replacedBy() == null)dropped@else<a href="${Href.run(run.replacedBy()).toString()}">Replaced by</a>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </section>
    @endif
  </div>
  @template.blindSpots("What this plan may miss", plan.blindSpots(), plan.blindSpotCount())
</div>
`)

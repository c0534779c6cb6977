@param RerunPage page
!{var plan = page.plan().value();}
@template.layout(title = Say.text("What to rerun after {0}", plan.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("What to rerun after bad data in <a href='{0}'>{1}</a>", Href.dataset(plan.urn(), plan.incarnation()), plan.urn().label())}</h1>
  @template.partitionForm(page.href(), plan.partition(), Say.text("what its last run wrote"))
</header>
@template.workedOut(page.plan())
<p class="note ${plan.replacedBy() == null ? "warn" : ""}" id="verdict">
  @for(var sentence : plan.summary())${Say.told(sentence)} @endfor
  @if(plan.blindSpotCount() > 0)<a href="#blind-spots">${plan.truncated() ? Say.text("The plan is cut") : Say.text("Something may be missing")}</a>@endif
</p>
@if(!plan.steps().isEmpty())
  <dl class="facts">
    @template.fact(Say.text("Estimated time"), Estimates.time(plan.estimate()))
    @template.fact(Say.text("Estimated cost"), Estimates.cost(plan.estimate(), plan.billing()))
  </dl>
@endif
<div class="stack">
  <section class="panel" id="steps">
    <header>
      <h2>${Words.count(plan.steps().size(), "step")}</h2>
      <span class="muted">${Say.text("Nothing is started from here.")}</span>
      @if(plan.queries() > 0)<span class="aside muted">${Say.text("Queries with no job and no output that may have read bad data: {0}", Words.number(plan.queries()))}</span>@endif
    </header>
    @if(plan.steps().isEmpty())
      <p class="empty">${Say.text("No run was found that needs repeating.")}</p>
    @else
      @template.rerunSteps(page.steps().items(), plan.billing())
      @template.pager(page.steps().pager())
    @endif
  </section>
  <div class="split even">
    @if(!plan.versions().isEmpty())
      <section class="panel" id="versions">
        <header>
          <h2>${plan.partition() == null ? Say.text("Writes of the table") : Say.text("Writes of {0}", plan.partition())}</h2>
          @if(plan.versionCount() > plan.versions().size())<span class="muted">${Say.text("the newest of {0} found", Words.number(plan.versionCount()))}</span>@endif
        </header>
        <table>
          <tbody>
          @for(var version : plan.versions())
            <tr>
              <td><a href="${Href.run(version.runId()).toString()}">@template.time(version.writtenAt())</a></td>
              <td class="name">@template.known(value = version.job() == null ? version.user() : version.job())</td>
              <td class="figure">@if(version.bad())<span class="tag bad">${Say.text("bad")}</span>@else<a href="${page.href().with("badRun", version.runId()).toString()}">${Say.text("Plan for this one instead")}</a>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </section>
    @endif
    @if(!plan.leftOut().isEmpty())
      <section class="panel" id="left-out">
        <header><h2>${Say.text("Left out")}</h2><span class="muted">${Say.text("their bad output is gone")}</span></header>
        <table>
          <tbody>
          @for(var run : page.leftOut().items())
            <tr>
              <td class="name">@template.places(run.writes())</td>
              <td class="figure"><a href="${Href.run(run.runId()).toString()}">${Say.text("Run||link")}</a></td>
              <td class="figure">@if(run.replacedBy() == null)${Say.text("dropped")}@else<a href="${Href.run(run.replacedBy()).toString()}">${Say.text("Replaced by")}</a>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
        @template.pager(page.leftOut().pager())
      </section>
    @endif
  </div>
  @template.blindSpots(Say.text("What this plan may miss"), plan.blindSpots(), plan.blindSpotCount())
</div>
`)

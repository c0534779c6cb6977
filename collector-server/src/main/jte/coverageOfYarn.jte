@param CoveragePage page
!{var report = page.report();}
@if(!report.unattributed().isEmpty())
  <section class="panel" id="unattributed">
    <header><h2>${Say.text("The costliest unattributed")}</h2><a class="aside" href="${page.unattributed().toString()}">${Say.text("All of them")}</a></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("User")}</th><th>${Say.text("Queue")}</th><th>${Say.text("Cluster")}</th><th>${Say.text("Type")}</th><th class="figure">${Say.text("Applications")}</th>@template.costHeadings(report.billing())</tr></thead>
        <tbody>
        @for(var group : report.unattributed())
          <tr>
            <td class="name"><a href="${page.unattributed().with("user", group.user()).with("queue", group.pool().queue()).toString()}">${group.user()}</a></td>
            <td>${group.pool().queue()}</td>
            <td>${group.pool().cluster()}</td>
            <td>${group.type()}</td>
            <td class="figure">${Words.number(group.applications())}</td>
            @template.usageCells(group.cost(), report.billing())
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
@if(report.holes().size() + report.notPolling().size() > 0)
  <section class="panel" id="holes">
    <header><h2>${Say.text("Holes in YARN's record")}</h2></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Cluster")}</th><th>${Say.text("From||time")}</th><th>${Say.text("To||time")}</th><th>${Say.text("What happened")}</th></tr></thead>
        <tbody>
        @for(var hole : report.holes())
          <tr>
            <td>${hole.cluster()}</td><td>@template.time(hole.since())</td><td>@template.time(hole.until())</td>
            <td>${Say.told(hole.reason())}@if(hole.missing() != null) ${Say.text("Up to {0} missing.", Words.count(hole.missing(), "application"))}@endif</td>
          </tr>
        @endfor
        @for(var lapse : report.notPolling())
          <tr>
            <td>${lapse.cluster()}</td><td>@template.time(lapse.since())</td><td>@template.time(lapse.until())</td>
            <td><p>${Say.html("No <a href='/sources#pollers'>poll</a> succeeded. A later one catches up on what YARN still holds.")}</p></td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
@if(!report.uncollected().isEmpty())
  <section class="panel" id="uncollected">
    <header><h2>${Say.text("Applications that runs named, and that were not collected")}</h2><span class="aside muted">${Words.count(report.runsUncollected(), "run")}</span></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Application")}</th><th>${Say.text("Its last run")}</th><th>${Say.text("Ended")}</th></tr></thead>
        <tbody>
        @for(var one : report.uncollected())
          <tr>
            <td class="name"><a href="${ApplicationPage.href(one.application()).toString()}">${one.application()}</a></td>
            <td class="name"><a href="${Href.run(one.runId()).toString()}">${one.runId()}</a></td>
            <td class="muted">@template.time(one.endedAt())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
@if(!report.jobsWithNoLineage().isEmpty())
  <section class="panel" id="no-lineage">
    <header><h2>${Say.text("Scheduler jobs with no lineage")}</h2><span class="aside muted">${Say.text("as far as schedulers and job histories tell")}</span></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Job")}</th><th class="figure">${Say.text("Applications")}</th><th>${Say.text("Such as")}</th></tr></thead>
        <tbody>
        @for(var job : report.jobsWithNoLineage())
          <tr>
            <td class="name">@if(job.application() == null)<a href="${Href.job(job.job()).toString()}">${job.job()}</a>@else${job.job()}@endif@if(Visit.mayEdit()) <a class="small" href="${DeclarationPage.newScript().with("script", job.job()).toString()}">${Say.text("Declare")}</a>@endif</td>
            <td class="figure">@if(job.application() == null)@template.none(Say.text("No job history names it"))@else${Words.number(job.applications())}@endif</td>
            <td class="name">@if(job.application() != null)<a href="${ApplicationPage.href(job.application()).toString()}">${job.application()}</a>@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif

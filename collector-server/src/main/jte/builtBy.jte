@import dev.wakeline.collector.lineage.Job
@param dev.wakeline.collector.workflow.ScheduledJob place
@param dev.wakeline.collector.lineage.ColumnTrace.Evidence evidence
!{var job = evidence.job();}
<div class="built-by">
  @if(place != null)
    !{var flow = place.flow().ref();}
    <a href="${WorkflowsPage.href(flow.projectName()).toString()}" title="${Say.text("Project")}">${WorkflowsPage.label(flow.projectName())}</a> ›
    <a href="${Href.flow(flow, place.flow().cluster()).toString()}" title="${Say.text("Flow")}">${flow.flow()}</a> ›
    <a href="${Href.job(job.name()).toString()}" title="${Say.text("Job")}">${place.node().path()}</a>
  @elseif(job.kind() == Job.Kind.NAMED)
    <a href="${Href.job(job.name()).toString()}">${Say.told(job.label())}</a>
  @elseif(job.declared())
    <a href="${DeclarationPage.href(job.name()).toString()}">${Say.told(job.label())}</a>
  @else
    ${Say.told(job.label())}
  @endif
</div>
<div class="meta">
  @if(evidence.runId() == null)
    @template.time(evidence.time())
  @else
    <a class="muted" href="${Href.run(evidence.runId()).toString()}" title="${Say.text("Last run")}">@template.time(evidence.time())</a>
  @endif
</div>
@if(evidence.note() != null)
  <div class="meta"><span class="state ${evidence.state().lowerCase()}">${Say.told(evidence.state().inWords())}</span> ${Say.told(evidence.note())}</div>
@endif

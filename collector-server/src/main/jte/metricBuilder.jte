@import dev.wakeline.collector.lineage.Job
@param dev.wakeline.collector.metrics.HoldingColumn.Build build
!{var job = build.evidence().job();}
!{var place = build.schedulerJob();}
@if(place != null && place.flow() != null && place.job() != null)
  <span class="tag">${place.scheduler()}</span>
  @if(place.project() != null)${place.project()} <span class="muted">›</span>@endif
  ${place.flow()} <span class="muted">›</span>
  <a href="${Href.job(job.name()).toString()}">${place.job()}</a>
@elseif(job.kind() == Job.Kind.NAMED)
  <a href="${Href.job(job.name()).toString()}">${job.name()}</a>
@elseif(job.declared())
  <a href="${DeclarationPage.href(job.name()).toString()}">${Say.told(job.label())}</a>
@else
  ${Say.told(job.label())}
@endif

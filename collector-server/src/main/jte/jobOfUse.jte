@import dev.wakeline.collector.lineage.Job
@param dev.wakeline.collector.sensitive.JobUse use
!{var job = use.job();}
@if(use.lastRunId() == null)${Say.told(job.label())}@else<a href="${Href.run(use.lastRunId()).toString()}">@if(job.kind() == Job.Kind.NAMED)@template.jobName(job.name())@else${Say.told(job.label())}@endif</a> <span class="muted small">${use.engine()}</span>@endif

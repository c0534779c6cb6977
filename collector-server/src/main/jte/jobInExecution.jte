@param dev.wakeline.collector.work.JobInExecution job
@if(job.listed())<a href="${Href.job(job.name()).toString()}">${job.name()}</a>@else${job.name()}@endif
<div class="meta">
  @if(job.executionId() != null)
    <a href="${Href.execution(job).toString()}">${job.executionInWords()}</a>
  @elseif(job.execution() != null)
    <span>${job.executionInWords()}</span>
  @elseif(job.nextRunAt() != null)
    <span>next scheduled for @template.time(job.nextRunAt())</span>
  @endif
  @template.schedulerLink(job.link())
</div>

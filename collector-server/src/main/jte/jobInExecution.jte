@param dev.wakeline.collector.work.JobInExecution job
@if(job.listed())<a href="${Href.job(job.name()).toString()}">@template.jobName(job.name())</a>@else@template.jobName(job.name())@endif
<div class="meta">
  @if(job.executionId() != null)
    <a href="${Href.execution(job).toString()}">${Say.told(job.executionInWords())}</a>
  @elseif(job.execution() != null)
    <span>${Say.told(job.executionInWords())}</span>
  @elseif(job.nextRunAt() != null)
    <span>${Say.html("next scheduled for {0}", @`@template.time(job.nextRunAt())`)}</span>
  @endif
  @template.schedulerLink(job.link())
</div>

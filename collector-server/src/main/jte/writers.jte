@param java.util.List<dev.wakeline.collector.unused.TableUse.Writer> jobs
@if(jobs.isEmpty())@template.none(Say.text("No job still writes it"))@endif
@for(var job : jobs)
  <div>
    @if(job.name() == null)${Say.told(job.label())}@else<a href="${Href.job(job.name()).toString()}">@template.jobName(job.name())</a>@endif
    @if(job.alsoWrites() > 0)<div class="small warn">${Say.text("also writes {0}", Words.count(job.alsoWrites(), "other dataset"))}</div>@endif
  </div>
@endfor

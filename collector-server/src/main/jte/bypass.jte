@param java.util.List<dev.wakeline.collector.sensitive.JobUse> jobs
@param int total
<div class="note warn bypass" id="bypass">
  <p>${Say.text("Spark and DataX read a table's files, so Hive's masks do not apply to them. These jobs get the real values:")}</p>
  <ul class="several">@for(var use : jobs)<li>@template.jobOfUse(use)</li>@endfor@if(total > jobs.size())<li>${Say.text("{0} more", Words.number(total - jobs.size()))}</li>@endif</ul>
</div>

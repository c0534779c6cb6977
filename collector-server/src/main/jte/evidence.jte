@param dev.wakeline.collector.lineage.ColumnTrace.Evidence evidence
@if(evidence.runId() == null)
  <span class="muted small">@template.time(evidence.time())</span>
@else
  <a class="muted small" href="${Href.run(evidence.runId()).toString()}">@template.time(evidence.time())</a>
@endif
<div class="meta">${evidence.job().label()}</div>
@if(evidence.note() != null)
  <div class="meta"><span class="state ${evidence.state().lowerCase()}">${evidence.state().inWords()}</span> ${evidence.note()}</div>
@endif

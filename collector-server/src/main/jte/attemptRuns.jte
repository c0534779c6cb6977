@param dev.wakeline.collector.flows.AttemptView attempt
<div class="several">
  @for(var run : attempt.runs())
    <a class="state ${run.status()}" title="${Say.toldAsText(run.status())}" href="${Href.run(run.id()).toString()}">${run.engine()}${run.outputs().isEmpty() ? "" : " → " + Words.excerpt(run.outputs().get(0).label(), 50)}${run.outputs().size() > 1 ? " +" + (run.outputs().size() - 1) : ""}</a>
  @endfor
  @if(attempt.runCount() > attempt.runs().size())<span class="muted">${Say.text("and {0} more", Words.number(attempt.runCount() - attempt.runs().size()))}</span>@endif
  @if(attempt.subExecution() != null)<a href="${Href.execution(attempt.subExecution()).toString()}">${Say.text("Execution {0}", attempt.subExecution().id())}</a>@endif
  @if(attempt.runs().isEmpty())
    @for(String id : attempt.applicationIds())<a href="${Href.to("/").with("q", id).toString()}">${id}</a>@endfor
  @endif
</div>
@if(attempt.failure() != null)<div class="bad small">${Words.excerpt(attempt.failure().shown(), 300)}</div>@endif

@import dev.wakeline.collector.schema.Risk
@import dev.wakeline.collector.timeline.WordDiff
@param dev.wakeline.collector.timeline.Entry entry
<li>
  <div class="muted">@template.time(entry.time())</div>
  <div>
    <a class="lead" href="${Href.dataset(entry.urn(), entry.incarnation()).toString()}">${entry.urn().label()}</a>
    <span class="lead">${Say.told(entry.summary())}</span>
    @if(entry.risk() != null && entry.risk() != Risk.SAFE)
      <span class="tag ${entry.risk() == Risk.BREAKING ? "bad" : "warn"}">${Say.told(entry.risk().lowerCase())}</span>
    @endif
    @if(entry.failed())<span class="tag bad">${Say.text("the run failed")}</span>@endif
    <div class="meta">
      <span>${Say.html("by {0} through {1}", @`@template.known(entry.user())`, Say.told(entry.through()))}</span>
      @if(entry.changeId() != null)<a href="${Href.to("/change").with("id", entry.changeId()).toString()}">${Say.text("Before and after")}</a>@endif
      @if(entry.runId() != null)<a href="${Href.run(entry.runId()).toString()}">${Say.text("Run")}</a>@endif
      @if(entry.previousRunId() != null)<a href="${Href.run(entry.previousRunId()).toString()}">${Say.text("Run before")}</a>@endif
    </div>
    @for(var input : entry.inputsGained())
      <div>${Say.html("Now reads <a href='{0}'>{1}</a>", Href.dataset(input), input.label())}</div>
    @endfor
    @for(var input : entry.inputsLost())
      <div>${Say.html("No longer reads <a href='{0}'>{1}</a>", Href.dataset(input), input.label())}</div>
    @endfor
    @if(!entry.diff().isEmpty())
      <pre class="word-diff scroll tall" tabindex="0">@for(var piece : entry.diff())@if(piece.kind() == WordDiff.Kind.ADDED)${TimelinePage.indent(piece)}<ins>${piece.text().stripLeading()}</ins>@elseif(piece.kind() == WordDiff.Kind.REMOVED)${TimelinePage.indent(piece)}<del>${piece.text().stripLeading()}</del>@else${piece.text()}@endif@endfor</pre>
    @endif
  </div>
</li>

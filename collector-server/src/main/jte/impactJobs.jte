@import dev.wakeline.collector.impact.Impact
@param java.util.List<Impact.Job> jobs
<div class="scroll">
  <table class="impact">
    <thead><tr><th>Outcome</th><th>Target and job</th><th>Why</th><th>Owner</th><th>Last and next run</th></tr></thead>
    <tbody>
    @for(var job : jobs)
      <tr>
        <td><span class="state ${job.outcome().lowerCase()}">${job.outcome().inWords()}</span></td>
        <td>
          @if(job.urn() == null)<span class="muted">only reads</span>@else<a href="${Href.dataset(job.urn()).toString()}">${job.urn().label()}</a>@endif
          <div class="meta"><span>${job.label()}</span>@if(job.depth() > 1)<span>${job.depth()} hops away</span>@endif@if(!job.scheduled())<span class="tag">ran once</span>@endif</div>
        </td>
        <td>
          ${job.reason()}
          @if(!job.columns().isEmpty())<div class="meta"><span>reaches <code>${Words.excerpt(String.join(", ", job.columns()), 300)}</code></span></div>@endif
        </td>
        <td>
          @if(job.owner() == null)@template.none("No owner is known")@else${job.owner()}@endif
          @if(!job.flowOwners().isEmpty())<div class="meta">flow of ${String.join(", ", job.flowOwners())}</div>@endif
          @if(job.user() != null && !job.user().equals(job.owner()))<div class="meta">run by ${job.user()}</div>@endif
        </td>
        <td>
          @if(job.declaration() != null)
            <a class="small" href="${DeclarationPage.href(job.declaration()).toString()}">declared, not observed</a>
          @elseif(job.runId() == null)
            <span class="muted small">known by its text</span>
          @else
            <a class="small" href="${Href.run(job.runId()).toString()}">@template.time(job.lastRunAt())</a>
          @endif
          @if(job.nextRunAround() != null)<div class="meta"><span>${job.nextRunScheduled() ? "scheduled for" : "next around"} @template.time(job.nextRunAround())</span></div>@endif
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

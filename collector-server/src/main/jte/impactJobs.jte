@import dev.wakeline.collector.impact.Impact
@param java.util.List<Impact.Job> jobs
<div class="scroll">
  <table class="impact">
    <thead><tr><th>${Say.text("Outcome")}</th><th>${Say.text("Target and job")}</th><th>${Say.text("Why")}</th><th>${Say.text("Owner")}</th><th>${Say.text("Last and next run")}</th></tr></thead>
    <tbody>
    @for(var job : jobs)
      <tr>
        <td><span class="state ${job.outcome().lowerCase()}">${Say.told(job.outcome().inWords())}</span></td>
        <td>
          @if(job.urn() == null)<span class="muted">${Say.text("only reads")}</span>@else<a href="${Href.dataset(job.urn()).toString()}">${job.urn().label()}</a>@endif
          <div class="meta"><span>${Say.told(job.label())}</span>@if(job.depth() > 1)<span>${Say.text("{0} hops away", job.depth())}</span>@endif@if(!job.scheduled())<span class="tag">${Say.text("ran once")}</span>@endif</div>
        </td>
        <td>
          ${Say.told(job.reason())}
          @if(!job.columns().isEmpty())<div class="meta"><span>${Say.html("reaches <code>{0}</code>", Words.excerpt(String.join(", ", job.columns()), 300))}</span></div>@endif
        </td>
        <td>
          @if(job.owner() == null)@template.none(Say.text("No owner is known"))@else${job.owner()}@endif
          @if(!job.flowOwners().isEmpty())<div class="meta">${Say.text("flow of {0}", String.join(", ", job.flowOwners()))}</div>@endif
          @if(job.user() != null && !job.user().equals(job.owner()))<div class="meta">${Say.text("run by {0}", job.user())}</div>@endif
        </td>
        <td>
          @if(job.declaration() != null)
            <a class="small" href="${DeclarationPage.href(job.declaration()).toString()}">${Say.text("declared, not observed")}</a>
          @elseif(job.runId() == null)
            <span class="muted small">${Say.text("known by its text")}</span>
          @else
            <a class="small" href="${Href.run(job.runId()).toString()}">@template.time(job.lastRunAt())</a>
          @endif
          @if(job.nextRunAround() != null)<div class="meta"><span>@if(job.nextRunScheduled())${Say.html("scheduled for {0}", @`@template.time(job.nextRunAround())`)}@else${Say.html("next around {0}", @`@template.time(job.nextRunAround())`)}@endif</span></div>@endif
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

@param dev.wakeline.collector.readiness.Readiness.Stage stage
@param String id
@param String title
@param java.time.Instant now
<section class="panel stage" id="${id}">
  <header>
    <h2><a href="${Href.dataset(stage.urn(), stage.incarnation()).toString()}">${stage.label()}</a></h2>
    @template.stageState(stage)
    <span class="aside muted">${title}</span>
  </header>
  <dl class="properties">
    <div>
      <dt>${Say.text("State")}</dt>
      <dd>
        ${Say.told(stage.detail())}
        @if(stage.inferred())<span class="warn">${Say.text("Only the time of day ties it to this partition.")}</span>@endif
        <div class="meta">
          @if(stage.since() != null)<span>${Say.html("since {0}", @`@template.time(stage.since())`)}</span>@endif
          @if(stage.askedAt() != null)<span>${Say.html("last told at {0}", @`@template.time(stage.askedAt())`)}</span>@endif
          @if(stage.runId() != null)<a href="${Href.run(stage.runId()).toString()}">${Say.text("Run||link")}</a>@endif
          @if(stage.applicationId() != null)<a href="${Href.to("/application").with("id", stage.applicationId()).toString()}">${stage.applicationId()}</a>@endif
        </div>
      </dd>
    </div>
    @if(stage.failure() != null)<div><dt>${Say.text("Failure")}</dt><dd><code class="bad">${stage.failure()}</code></dd></div>@endif
    @if(stage.waitsFor() != null)<div><dt>${Say.text("Waits for")}</dt><dd>@template.jobInExecution(stage.waitsFor())</dd></div>@endif
    <div>
      <dt>${Say.text("Usually ready")}</dt>
      <dd>@if(stage.usualReadyAt() == null)@template.known(null)@else@template.time(stage.usualReadyAt()) <div class="meta">${Lateness.againstUsual(stage, now)}</div>@endif</dd>
    </div>
    <div>
      <dt>${Say.text("Job")}</dt>
      <dd>@if(stage.schedulerJob() != null)@template.jobInExecution(stage.schedulerJob())@elseif(stage.job() != null)${stage.job()}@else<span class="unknown">${Say.text("no scheduler's job is known")}</span>@endif</dd>
    </div>
    <div>
      <dt>${Say.text("Call")}</dt>
      <dd>
        @if(stage.contacts().isEmpty())@template.known(null)@endif
        @for(var contact : stage.contacts())<div>${contact.name()} <span class="muted small">${Say.told(contact.role())}</span></div>@endfor
      </dd>
    </div>
  </dl>
</section>

@param RunPage page
!{var run = page.run();}
!{var facts = run.facts();}
@template.layout(title = "Run " + facts.id(), status = page.status(), content = @`
<header class="heading">
  <h1>Run</h1>
  @template.runState(run)
  @if(facts.selfReported())<span class="tag">self-reported</span>@endif
  <p class="subtitle"><code class="whole">${facts.id()}</code></p>
</header>
@if(facts.unconfirmed())
  <p class="note warn">No end was reported, and <a href="${SourcesPage.href(facts.sourceId()).toString()}">its source</a> is silent. Whether this run finished is not known.</p>
@elseif(facts.lost())
  <p class="note warn">${facts.failure()} Whether this run finished is not known, so it counts as failed.</p>
@endif
@if(facts.selfReported())
  <p class="note">Self-reported: this run was sent with the job token, which the cluster's users can read.</p>
@endif
@for(String reason : facts.partialReasons())
  <p class="note warn">Partly captured, so inputs or outputs may be missing: ${reason}</p>
@endfor
@for(var input : run.partlyRead())
  <p class="note warn shards">It read only ${input.shards().inWords()} of ${input.urn().label()}. Not read: ${input.shards().missingInWords()}</p>
@endfor
<dl class="facts">
  @template.fact("User", facts.user())
  <div><dt>Started</dt><dd>@template.time(facts.startedAt())</dd></div>
  <div><dt>Ended</dt><dd>@if(facts.endedAt() == null)@template.none("No end has been reported")@else@template.time(facts.endedAt())@endif</dd></div>
  <div><dt>Took</dt><dd>@template.took(run)</dd></div>
  @template.fact("Task time", run.taskTime())
  @template.fact(label = "Engine", value = facts.runtime() == null ? facts.engine() : facts.engine() + " on " + facts.runtime())
  @if(facts.job() != null)
    <div><dt>Job</dt><dd><a href="${Href.job(facts.job()).toString()}">${facts.job()}</a></dd></div>
  @endif
  @if(facts.schedulerJob() != null)
    <div><dt>Scheduled by</dt><dd>@if(page.execution() == null)${facts.schedulerJob().inWords()}@else<a href="${page.execution().toString()}">${facts.schedulerJob().inWords()}</a>@endif</dd></div>
  @endif
  @if(facts.applicationName() != null)
    @template.fact("Application", facts.applicationName())
  @endif
</dl>
<div class="split with-aside">
  <div class="stack">
    @if(run.failed())
      <section class="panel failure" id="failure">
        <header><h2>Failure</h2></header>
        <pre class="scroll short" tabindex="0">${facts.failure() == null ? "The engine gave no reason." : facts.failure()}</pre>
      </section>
    @endif
    <section class="panel" id="statement">
      <header>
        <h2>Statement</h2>
        @if(facts.statement() != null)
          <span class="aside muted">${Words.count(facts.statement().codePoints().count(), "character")}</span>
        @endif
      </header>
      @if(facts.statementOmitted() != null)
        <p class="empty">The text was left out. Reason: ${facts.statementOmitted()}</p>
      @elseif(facts.statement() == null)
        <p class="empty">There is no SQL text, as with DataFrame, RDD or MapReduce code, or a DataX job.</p>
      @else
        <pre class="scroll tall" tabindex="0">${facts.statement()}</pre>
      @endif
    </section>
    @template.runCost(page.cost())
    @if(facts.transfer() != null)
      @template.transferred(facts.transfer())
    @endif
    @template.runOutputs(run)
    @template.runInputs(facts.inputs())
    @template.runColumns(run)
    @if(facts.consumption() != null)
      @template.consumed(facts.consumption())
    @endif
  </div>
  <section class="panel" id="details">
    <header><h2>Details</h2></header>
    <dl class="properties">
      @template.fact("Operation", facts.operation())
      @template.fact("Cluster", facts.cluster())
      @template.fact("Database", facts.database())
      @template.fact("Queue", facts.queue())
      @template.fact("Ran as", facts.serviceUser())
      @template.fact("Client", facts.clientAddress())
      @template.fact("Session", facts.sessionId())
      @template.idList("Applications", facts.applicationIds(), ApplicationPage::href)
      @template.idList("Job ids", facts.jobIds())
      <div><dt>Source</dt><dd><a href="${SourcesPage.href(facts.sourceId()).toString()}">${facts.host()}</a></dd></div>
    </dl>
  </section>
</div>
`)

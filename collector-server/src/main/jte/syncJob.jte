@import dev.wakeline.collector.sync.JobFile
@param SyncJobPage page
!{var plan = page.plan();}
@template.layout(title = Say.text("Sync job"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Sync job")}</h1>
  <p class="subtitle muted">${Say.text("A DataX job file from today's metadata, MySQL to Hive or back. Nothing is run from here.")}</p>
</header>
<div class="stack">
  @template.syncForm(page)
  @if(page.refusal() != null)
    <p class="note bad" id="refusal" role="alert">${Say.told(page.refusal().detail())}</p>
  @elseif(plan == null)
    <section class="panel" id="seen">
      @if(page.seen().isEmpty())
        <p class="empty">${Say.text("Name the table to copy, and its target. The target need not exist yet.")}</p>
      @else
        <header><h2>${Say.text("Jobs seen with this table")}</h2></header>
        <ul class="entries leads">
          @for(var pair : page.seen())<li><a href="${SyncJobPage.href(pair.from(), pair.to()).toString()}">${pair.from().label()} → ${pair.to().label()}</a></li>@endfor
        </ul>
      @endif
    </section>
  @else
    <div class="split with-aside">
      <div class="stack">
        @template.syncNotes(plan)
        @if(plan.targetExists())@template.syncDiff(plan.lastJob())@else@template.syncCreateTable(plan)@endif
        @template.syncColumns(plan.columns())
        <section class="panel" id="job">
          <header><h2>${Say.text("Job file")}</h2></header>
          <pre class="scroll tall" tabindex="0">${JobFile.print(plan.job())}</pre>
        </section>
        @if(plan.targetExists() && plan.createTable() != null)@template.syncCreateTable(plan)@endif
      </div>
      <div class="stack">
        <section class="panel sync-run" id="run">
          <header>
            <h2>${Say.text("To run it")}</h2>
            <a class="aside" id="download" href="${page.download().toString()}" download="${SyncJobPage.fileNameOf(plan)}">${Say.text("Download the job file")}</a>
          </header>
          @if(plan.addPartition() != null)
            <p>${Say.text("First add the partition in Hive, since DataX makes no folder.")}</p>
            <pre>${plan.addPartition()};</pre>
          @endif
          <p>${Say.text("Give each variable its value. The file holds no password.")}</p>
          <pre>${SyncJobPage.commandFor(plan)}</pre>
        </section>
        @template.syncSettings(plan)
      </div>
    </div>
  @endif
</div>
`)

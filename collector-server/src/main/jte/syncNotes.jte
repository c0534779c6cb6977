@param dev.wakeline.collector.sync.SyncPlan plan
@if(!plan.notes().isEmpty())
  <section class="panel" id="notes">
    <header><h2>${Say.text("Before you run it")}</h2></header>
    <ul class="entries sync-notes">
      @for(var note : plan.notes())
        <li>
          <span class="tag ${note.warning() ? "warn" : ""}">${note.warning() ? Say.text("warning||sync") : Say.text("note||sync")}</span>
          <div>
            ${Say.told(note.text())}
            @for(var subject : note.subjects().stream().limit(SyncJobPage.SUBJECTS_SHOWN).toList())<code>${subject}</code> @endfor
            @if(note.subjects().size() > SyncJobPage.SUBJECTS_SHOWN)<span class="muted">${Say.text("and {0} more", Words.number(note.subjects().size() - SyncJobPage.SUBJECTS_SHOWN))}</span>@endif
          </div>
        </li>
      @endfor
    </ul>
  </section>
@endif

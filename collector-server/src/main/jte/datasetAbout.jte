@param dev.wakeline.collector.catalog.DatasetView dataset
!{var links = NoteLinks.of(dataset);}
!{boolean blank = dataset.description() == null && dataset.grain() == null && dataset.tags().isEmpty();}
<section class="panel" id="about">
  <header>
    <h2>${Say.text("Description")}</h2>
    @if(blank)<span class="muted">${Visit.mayEdit() ? Say.text("None yet. Say what it holds, and what one row stands for.") : Say.text("None yet. An editor can write one.")}</span>@endif
    <span class="aside note-links">
      <a href="${links.history().toString()}">${Say.text("History of edits")}</a>
      @if(Visit.mayEdit())<a href="${links.edit().toString()}">${Say.text("Edit")}</a>@endif
    </span>
  </header>
  @if(!blank)<div class="written">@template.datasetNote(dataset.description(), dataset.grain(), dataset.tags())</div>@endif
</section>

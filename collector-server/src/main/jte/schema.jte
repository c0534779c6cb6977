@param SchemaPanel schema
@param Href history
@param Href whatIf
<section class="panel" id="schema">
  <header>
    <h2>${Say.text("Schema")}</h2>
    @if(!schema.columns().isEmpty())<span class="muted">${Words.count(schema.columns().size(), "column")}</span>@endif
    @template.columnFilter(schema)
    @if(schema.pastVersion() != null)
      <span class="tag warn">${Say.text("past version {0}", schema.pastVersion())}</span>
      <a class="aside" href="${schema.page().toString()}#schema">${Say.text("Show the latest")}</a>
    @elseif(whatIf != null)
      <a class="aside" href="${whatIf.toString()}">${Say.text("What if it changes?")}</a>
    @endif
  </header>
  @if(schema.columns().isEmpty())
    <p class="empty">${Say.text("Its columns are unknown: no source has reported them.")}</p>
  @else
    @template.columnRows(schema, true)
  @endif
</section>
@if(!schema.revisions().isEmpty())
  <section class="panel" id="versions">
    <header>
      <h2>${Say.text("Schema versions")}</h2>
      @if(schema.omitsOlderRevisions())<span class="muted">${Say.text("the newest {0}||versions", schema.revisions().size())}</span>@endif
      <a class="aside" href="${history.toString()}">${Say.text("History of changes")}</a>
    </header>
    <ul class="entries scroll short">
      @for(var revision : schema.revisions())
        !{var version = revision.version();}
        <li>
          <a class="lead" href="${schema.page().with("version", version.version()).toString()}#schema">${Say.text("Version {0}", version.version())}</a>
          ${Say.told(revision.change())}
          <div class="meta">
            @if(version.runId() == null)
              <span>${Say.html("first seen {0}||a version", @`@template.time(version.since())`)}</span>
            @else
              <a class="muted" href="${Href.run(version.runId()).toString()}">${Say.html("set {0}||a version", @`@template.time(version.since())`)}</a>
            @endif
          </div>
        </li>
      @endfor
    </ul>
  </section>
@endif

@param SchemaPanel schema
@param Href history
@param Href whatIf
<section class="panel" id="schema">
  <header>
    <h2>Schema</h2>
    @if(!schema.columns().isEmpty())<span class="muted">${Words.count(schema.columns().size(), "column")}</span>@endif
    @if(schema.pastVersion() != null)
      <span class="tag warn">past version ${schema.pastVersion()}</span>
      <a class="aside" href="${schema.page().toString()}#schema">Show the latest</a>
    @elseif(whatIf != null)
      <a class="aside" href="${whatIf.toString()}">What if it changes?</a>
    @endif
  </header>
  @if(schema.columns().isEmpty())
    <p class="empty">Its columns are unknown: no source has reported them.</p>
  @else
    <div class="scroll tall" tabindex="0" role="group" aria-label="Columns">
      <table>
        <thead><tr><th class="figure position">#</th><th>Column</th><th>Type</th><th>Comment</th></tr></thead>
        <tbody>
        @for(int i = 0; i < schema.columns().size(); i++)
          !{var column = schema.columns().get(i);}
          <tr><td class="figure muted position">${i + 1}</td><td class="word">@if(schema.pastVersion() == null)<a href="${schema.page().with("column", column.name()).toString()}" title="Trace this column"><code>${column.name()}</code></a>@else<code>${column.name()}</code>@endif@if(column.partition()) <span class="tag accent">partition</span>@endif</td><td class="word muted"><code>${column.type()}</code></td><td>${column.comment()}</td></tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>
@if(!schema.revisions().isEmpty())
  <section class="panel" id="versions">
    <header>
      <h2>Schema versions</h2>
      @if(schema.omitsOlderRevisions())<span class="muted">the newest ${schema.revisions().size()}</span>@endif
      <a class="aside" href="${history.toString()}">History of changes</a>
    </header>
    <ul class="entries scroll tall">
      @for(var revision : schema.revisions())
        !{var version = revision.version();}
        <li>
          <a class="lead" href="${schema.page().with("version", version.version()).toString()}#schema">Version ${version.version()}</a>
          ${revision.change()}
          <div class="meta">
            @if(version.runId() == null)
              <span>first seen @template.time(version.since())</span>
            @else
              <a class="muted" href="${Href.run(version.runId()).toString()}">set @template.time(version.since())</a>
            @endif
          </div>
        </li>
      @endfor
    </ul>
  </section>
@endif

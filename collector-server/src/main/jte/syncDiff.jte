@param dev.wakeline.collector.sync.SyncPlan.LastJob last
<section class="panel" id="diff">
  <header>
    <h2>${Say.text("Against the job last seen")}</h2>
    @if(last != null)
      <a href="${Href.run(last.runId()).toString()}">@template.time(last.startedAt())</a>
      @if(!last.succeeded())<span class="tag bad">${Say.told("failed")}</span>@endif
      @if(last.file() != null)<code class="muted">${last.file()}</code>@endif
    @endif
  </header>
  @if(last == null)
    <p class="empty">${Say.text("No DataX job between the two has been seen. One shows here once it has run with the Java agent.")}</p>
  @else
    @if(!last.changes().isEmpty())
      <table class="sync-diff">
        <thead><tr><th>${Say.text("What||sync")}</th><th>${Say.text("That job")}</th><th>${Say.text("This job")}</th></tr></thead>
        <tbody>
        @for(var change : last.changes())
          <tr>
            <td>
              @if(change.what().equals("tables"))${Say.text("Tables")}@elseif(change.what().equals("path"))${Say.text("Path||sync")}@elseif(change.what().equals("order"))${Say.text("Order of columns")}@elseif(change.what().equals("column"))${Say.text("Column")}@endif
              @if(change.name() != null)<code>${change.name()}</code>@endif
            </td>
            <td>@if(change.before() == null)@template.none(Say.text("It has none"))@else<code class="muted">${change.before()}</code>@endif</td>
            <td>@if(change.after() == null)@template.none(Say.text("It has none"))@else<code>${change.after()}</code>@endif</td>
          </tr>
        @endfor
        </tbody>
      </table>
    @endif
    @if(!last.detailed())
      <p class="empty">${Say.text("Only tables and paths are compared, since that job's agent told no settings. Upgrade the agent.")}</p>
    @elseif(last.changes().isEmpty())
      <p class="empty">${Say.text("Its tables, path, columns and options are the same.")}</p>
    @endif
  @endif
</section>

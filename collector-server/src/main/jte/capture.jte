@import dev.wakeline.collector.unused.CaptureNote
@param CapturePage page
!{var report = page.report();}
!{var typed = page.typed();}
@template.layout(title = "Who was listening", status = page.status(), content = @`
@template.healthTabs("unused")
<header class="heading">
  <h1>Who was listening</h1>
  @template.windowForm(page.self(), report.window())
  <p class="subtitle muted">A table is <a href="${UnusedPage.inWindowOf(page.self(), UnusedPage.PATH).toString()}">unused</a> only if no read can have been missed ${report.window().inWords()}.</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${page.refusal()}</p>@endif
<div class="stack">
  @for(var coverage : report.coverage())
    <section class="panel gaps-of-cluster">
      <header><h2>Cluster ${coverage.cluster()}</h2><span class="muted">@if(!coverage.readers().isEmpty())reads by ${coverage.readersInWords()} are seen@endif</span></header>
      @if(coverage.gaps().isEmpty())
        <p class="empty">There is no gap. If something without a hook can read these tables, such as Presto, add it below as expected.</p>
      @else
        @if(!coverage.steps().isEmpty())<p class="note">@template.nextSteps(coverage)</p>@endif
        <div class="scroll" tabindex="0" role="group" aria-label="Gaps">
          <table>
            <thead><tr><th>Source</th><th>Host</th><th>From</th><th>Until</th><th>Why</th><th></th></tr></thead>
            <tbody>
            @for(var gap : coverage.gaps())
              <tr>
                <td class="tight">${gap.source()}</td>
                <td>${gap.host()}</td>
                <td class="tight">@template.time(gap.from())</td>
                <td class="tight">@if(gap.until() == null)now@else@template.time(gap.until())@endif</td>
                <td>${gap.reason()}</td>
                <td class="tight">@if(gap.source() != null)<a href="${page.answering(coverage.cluster(), gap).toString()}#note">Add a note…</a>@endif</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
        @if(coverage.gapCount() > coverage.gaps().size())<p class="empty">These are the longest of ${Words.count(coverage.gapCount(), "gap")}.</p>@endif
      @endif
    </section>
  @endfor
  <form class="panel declaration" id="note" method="post" action="${page.self().toString()}" aria-label="Note">
    <label>The source or gap is
      <select name="kind">
        @for(var kind : CaptureNote.Kind.values())<option selected="${kind.lowerCase().equals(typed.get("kind"))}">${kind.lowerCase()}</option>@endfor
      </select>
      <small>Expected: it can read tables. Retired: it is gone for good. Filled: its audit log was imported, or it was not running. Accepted: judge without its reads.</small>
    </label>
    <label>Source <input name="source" value="${typed.get("source")}" placeholder="presto" required spellcheck="false"><small>As a gap names it, any name for a reader without a hook, or no-goodbye for all killed processes.</small></label>
    <label>Cluster <input name="cluster" value="${typed.get("cluster")}" placeholder="default" spellcheck="false"></label>
    <label>Host <input name="host" value="${typed.get("host")}" placeholder="all" spellcheck="false"></label>
    <label>From <input name="from" value="${typed.get("from")}" placeholder="2026-03-30" spellcheck="false"><small>A day or a time, in UTC.</small></label>
    <label>Until <input name="until" value="${typed.get("until")}" placeholder="2026-04-02T06:00:00Z" spellcheck="false"><small>Without it, the note holds from now on too.</small></label>
    <label class="whole-row">Why <input name="note" value="${typed.get("note")}"></label>
    <div class="whole-row"><button class="primary">Add the note</button></div>
  </form>
  @if(!report.items().isEmpty())
    <section class="panel" id="notes">
      <header><h2>Notes</h2></header>
      <div class="scroll" tabindex="0" role="group" aria-label="Notes">
        <table>
          <thead><tr><th>Kind</th><th>Cluster</th><th>Source</th><th>Host</th><th>From</th><th>Until</th><th>Why</th><th></th></tr></thead>
          <tbody>
          @for(var note : report.items())
            <tr>
              <td>${note.kind().lowerCase()}</td>
              <td>${note.cluster()}</td>
              <td>${note.source()}</td>
              <td>${note.host()}</td>
              <td class="tight">@if(note.from() != null)@template.time(note.from())@endif</td>
              <td class="tight">@if(note.until() != null)@template.time(note.until())@endif</td>
              <td>${note.note()}</td>
              <td class="tight"><form method="post" action="${page.removal(note).toString()}"><button class="plain">Remove</button></form></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
</div>
`)

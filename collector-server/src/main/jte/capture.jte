@import dev.wakeline.collector.unused.CaptureNote
@param CapturePage page
!{var report = page.report();}
!{var typed = page.typed();}
@template.layout(title = Say.text("Who was listening"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Who was listening")}</h1>
  @template.windowForm(page.self(), report.window())
  <p class="subtitle muted">${Say.html("A table is <a href='{0}'>unused</a> only if no read can have been missed {1}.", UnusedPage.inWindowOf(page.self(), UnusedPage.PATH), Say.told(report.window().inWords()))}</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  @for(var coverage : report.coverage())
    <section class="panel gaps-of-cluster">
      <header><h2>${Say.text("Cluster {0}", coverage.cluster())}</h2><span class="muted">@if(!coverage.readers().isEmpty())${Say.html("reads by {0} are seen", Say.told(coverage.readersInWords()))}@endif</span></header>
      @if(coverage.gaps().isEmpty())
        <p class="empty">${Say.text("There is no gap. If something without a hook can read these tables, such as Presto, add it below as expected.")}</p>
      @else
        @if(!coverage.steps().isEmpty())<p class="note">@template.nextSteps(coverage)</p>@endif
        <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Gaps")}">
          <table>
            <thead><tr><th>${Say.text("Source")}</th><th>${Say.text("Host")}</th><th>${Say.text("From||start")}</th><th>${Say.text("Until")}</th><th>${Say.text("Why")}</th>@if(Visit.mayEdit())<th class="figure">${Say.text("Actions")}</th>@endif</tr></thead>
            <tbody>
            @for(var gap : coverage.gaps())
              <tr>
                <td class="tight">${gap.source()}</td>
                <td>${gap.host()}</td>
                <td class="tight">@template.time(gap.from())</td>
                <td class="tight">@if(gap.until() == null)${Say.text("now")}@else@template.time(gap.until())@endif</td>
                <td>${Say.told(gap.reason())}</td>
                @if(Visit.mayEdit())
                  <td class="figure">@if(gap.source() != null)<a href="${page.answering(coverage.cluster(), gap).toString()}#note">${Say.text("Add a note…")}</a>@endif</td>
                @endif
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
        @if(coverage.gapCount() > coverage.gaps().size())<p class="empty">${Say.text("These are the longest of {0}.", Words.count(coverage.gapCount(), "gap"))}</p>@endif
      @endif
    </section>
  @endfor
  @if(Visit.mayEdit())
    <section class="panel" id="note">
      <header><h2>${Say.text("Add a note")}</h2></header>
      <form class="declaration" method="post" action="${page.self().toString()}">
        <label>${Say.text("The source or gap is")}
          <select name="kind">
            @for(var kind : CaptureNote.Kind.values())<option value="${kind.lowerCase()}" selected="${kind.lowerCase().equals(typed.get("kind"))}">${CapturePage.meaningOf(kind)}</option>@endfor
          </select>
        </label>
        <label>${Say.text("Source")} <input name="source" value="${typed.get("source")}" placeholder="presto" translate="no" required spellcheck="false"><small>${Say.text("As a gap names it, any name for a reader without a hook, or no-goodbye for all killed processes.")}</small></label>
        <label>${Say.text("Cluster")} <input name="cluster" value="${typed.get("cluster")}" placeholder="default" translate="no" spellcheck="false"></label>
        <label>${Say.text("Host")} <input name="host" value="${typed.get("host")}" placeholder="${Say.text("all")}" spellcheck="false"></label>
        <label>${Say.text("From||start")} <input name="from" value="${typed.get("from")}" placeholder="2026-03-30" spellcheck="false"><small>${Say.text("A day or a time, in UTC.")}</small></label>
        <label>${Say.text("Until")} <input name="until" value="${typed.get("until")}" placeholder="2026-04-02T06:00:00Z" spellcheck="false"><small>${Say.text("Without it, the note holds from now on too.")}</small></label>
        <label class="whole-row">${Say.text("Why")} <input name="note" value="${typed.get("note")}"></label>
        <div class="whole-row"><button class="primary">${Say.text("Add the note")}</button></div>
      </form>
    </section>
  @endif
  @if(!report.items().isEmpty())
    <section class="panel" id="notes">
      <header><h2>${Say.text("Notes||of capture")}</h2></header>
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Notes||of capture")}">
        <table>
          <thead><tr><th>${Say.text("Kind")}</th><th>${Say.text("Cluster")}</th><th>${Say.text("Source")}</th><th>${Say.text("Host")}</th><th>${Say.text("From||start")}</th><th>${Say.text("Until")}</th><th>${Say.text("Why")}</th>@if(Visit.mayEdit())<th class="figure">${Say.text("Actions")}</th>@endif</tr></thead>
          <tbody>
          @for(var note : report.items())
            <tr>
              <td>${Say.told(note.kind().lowerCase())}</td>
              <td>${note.cluster()}</td>
              <td>${note.source()}</td>
              <td>${note.host()}</td>
              <td class="tight">@if(note.from() != null)@template.time(note.from())@endif</td>
              <td class="tight">@if(note.until() != null)@template.time(note.until())@endif</td>
              <td>${note.note()}</td>
              @if(Visit.mayEdit())
                <td class="figure"><form method="post" action="${page.removal(note).toString()}"><button class="plain">${Say.text("Remove")}</button></form></td>
              @endif
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
</div>
`)

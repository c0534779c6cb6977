@import dev.wakeline.collector.labels.Label
@import dev.wakeline.detection.Grade
@param SensitivePage page
!{var list = page.list();}
!{var query = page.query();}
@template.layout(title = Say.text("Sensitive columns"), status = page.status(), content = @`
@template.workedOut(page.census())
<header class="heading">
  <h1>${Say.text("Sensitive columns")}</h1>
  <p class="subtitle muted">${Say.text("Where sampling found them, where lineage took them, and whether Ranger masks them.")}</p>
</header>
@if(!list.complete())<p class="note warn" role="status">${Say.text("The catalog is catching up, so some labels may be missing.")}</p>@endif
@if(page.census().value().labels().isEmpty())
  <section class="panel"><p class="empty">${Say.html("No column has a label yet. <a href='{0}'>Turn on sampling</a>, or trace a column on its table's page and label it there.", "/sensitive/sampling")}</p></section>
@else
  @if(!list.bypassedBy().isEmpty())@template.bypass(list.bypassedBy(), list.bypassingJobs())@endif
  <section class="panel" id="labels" aria-label="${Say.text("Sensitive columns")}">
    <header>
      <form class="controls" method="get" action="${SensitivePage.PATH}" aria-label="${Say.text("Filters")}">
        <label>${Say.text("Class||of data")} <select name="class"><option value="">${Say.text("All")}</option>@for(var name : page.classes())<option value="${name}" selected="${name.equals(query.dataClass())}">${LabelWords.dataClass(name)}</option>@endfor</select></label>
        <label>${Say.text("Grade")} <select name="grade"><option value="">${Say.text("All")}</option>@for(var grade : Grade.values())<option value="${grade.inWords()}" selected="${grade.inWords().equals(query.grade())}">${Say.toldAsText(grade.inWords())}</option>@endfor</select></label>
        <label>${Say.text("State")} <select name="state"><option value="">${Say.text("All but rejected")}</option>@for(var state : Label.State.values())<option value="${state.lowerCase()}" selected="${state == query.state()}">${LabelWords.state(state)}</option>@endfor</select></label>
        @if(!page.domains().isEmpty())@template.domainSelect(page.domains(), query.domain())@endif
        <label><input type="checkbox" name="unmasked" value="true" checked="${query.unmasked()}"> ${Say.text("Not known to be masked")}</label>
        <label><input type="checkbox" name="beyondHive" value="true" checked="${query.beyondHive()}"> ${Say.text("Beyond Hive")}</label>
        <button>${Say.text("Show")}</button>
      </form>
      <span class="aside small muted" id="total">${Say.text("{0} in all, {1} beyond Hive", Words.number(list.total()), Words.number(list.beyondHive()))}</span>
      <a class="small" href="${page.csv().toString()}" download>CSV</a>
    </header>
    @if(list.items().isEmpty())
      <p class="empty">${Say.text("No label passes these filters.")}</p>
    @else
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
        <table class="labels">
          <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Class||of data")}</th><th>${Say.text("Grade")}</th><th>${Say.text("State")}</th><th>${Say.text("Evidence")}</th><th>${Say.text("Masking")}</th>@if(!page.domains().isEmpty())<th class="wide-only">${Say.text("Domain")}</th>@endif</tr></thead>
          <tbody>
          @for(var item : list.items())
            !{var label = item.label();}
            <tr>
              <td class="name">@template.placeLink(label.place())@if(label.column() == null) <span class="muted small">${Say.text("some column")}</span>@endif</td>
              <td class="tight">${LabelWords.dataClass(label.dataClass())}</td>
              <td class="tight">${Say.told(label.grade())}</td>
              <td class="tight">@template.labelState(label.state())</td>
              <td class="evidence">${Say.told(label.evidence())}
                @if(label.sample() != null && label.sample().missedAt() != null)<span class="aside-note">${Say.text("The last sample no longer shows it.")}</span>@endif
                @if(!label.onlyUsedBy().isEmpty())<span class="aside-note">${Say.text("Only filtered, joined or counted for {0}.", Words.some(label.onlyUsedFor().stream().limit(3).toList(), label.onlyUsedFor().size()))}</span>@endif
              </td>
              <td class="tight">@template.maskState(item.masking())@if(item.masking().type() != null)<code class="aside-note">${item.masking().type()}</code>@endif</td>
              @if(!page.domains().isEmpty())<td class="tight wide-only">@if(label.domain() != null)@template.domainName(label.domain())@endif</td>@endif
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @template.pager(page.pager())
    @endif
  </section>
  <ul class="footnotes">
    @for(var reason : list.whyUnknown())<li id="why-unknown">${Say.text("Some masks are not known.")} ${Say.told(reason)}</li>@endfor
    @if(list.bypassedBy().isEmpty())<li>${Say.text("Spark and DataX read a table's files, so Hive's masks do not apply to them.")}</li>@endif
    <li>${Say.text("A copy keeps its label after its job stops or its source is dropped, until a run replaces all of it.")}</li>
  </ul>
@endif
`)

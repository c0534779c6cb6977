@import dev.wakeline.detection.Grade
@param DataClassesPage page
!{var form = page.form();}
<div class="split even" id="class-form">
  <section class="panel">
    <header><h2>${Say.text("Add or change a class")}</h2></header>
    <form class="model-form" method="post" action="${DataClassesPage.PATH}#class-form" autocomplete="off">
      @if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
      <label>${Say.text("Name")} <input name="name" value="${form.name()}" required spellcheck="false" placeholder="staff-number" translate="no"></label>
      <label>${Say.text("Grade")} <select name="grade">@for(var grade : Grade.values())<option value="${grade.inWords()}" selected="${grade.inWords().equals(form.grade())}">${Say.told(grade.inWords())}</option>@endfor</select></label>
      <label>${Say.text("Regular expression")}
        <input name="regex" value="${form.regex()}" spellcheck="false" placeholder="EMP-[0-9]+">
        <small class="muted">${Say.text("In RE2's syntax. A new pattern has every covered table sampled again. A built-in class takes none.")}</small>
      </label>
      <label>${Say.text("Values to try, one on each line")}
        <textarea name="text" rows="4" spellcheck="false">
${form.text()}</textarea>
        <small class="muted">${Say.text("They are neither stored nor logged. With no pattern, all saved classes are tried.")}</small>
      </label>
      <div class="controls">
        <button formaction="${DataClassesPage.TRY}#class-form" formnovalidate>${Say.text("Try||a pattern")}</button>
        <button class="primary">${Say.text("Save")}</button>
      </div>
    </form>
  </section>
  <section class="panel" id="trial">
    <header><h2>${Say.text("What matches")}</h2></header>
    @if(page.trial() == null)
      <p class="empty">${Say.text("Paste some values and press Try, to see what a pattern matches before you save it.")}</p>
    @elseif(page.trial().matches().isEmpty())
      <p class="empty">${Say.text("Nothing in these values.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th class="figure">${Say.text("Line||of the values")}</th><th>${Say.text("Match||of a pattern")}</th>@if(form.regex().isEmpty())<th>${Say.text("Class||of sensitive values")}</th>@endif</tr></thead>
          <tbody>
          @for(var match : page.trial().matches())
            <tr><td class="figure tight">${match.line()}</td><td><code>${match.text()}</code></td>@if(form.regex().isEmpty())<td><code>${match.dataClass()}</code></td>@endif</tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>

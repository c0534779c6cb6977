@param ProfilesPage page
@template.layout(title = Say.text("Profiles"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Profiles and samples")}</h1>
  <p class="subtitle muted">${Say.text("Both hold a table's real values, so each is collected only for the names that are turned on here. Views are never read.")}</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
@if(page.erased() != null)<p id="erased" class="note">${Say.text("The pattern is off. Profiles or samples erased: {0}.", page.erased())}</p>@endif
<div class="stack">
  <section class="panel" id="patterns">
    <header>
      <h2>${Say.text("Turned on")}</h2>
      @if(Visit.mayAdminister())
        <form class="controls aside" id="turn-on" method="post" action="${ProfilesPage.PATH}">
          <label>${Say.text("Collect")} <select name="kind"><option value="profiles">${Say.text("Profiles")}</option><option value="samples">${Say.text("Samples")}</option></select></label>
          <label>${Say.text("for||names")} <input name="pattern" value="${page.typed()}" size="32" required spellcheck="false" placeholder="${Say.text("dw.* or mysql://db1:3306/shop.*")}"></label>
          <button class="primary">${Say.text("Turn on")}</button>
        </form>
      @endif
    </header>
    @if(page.patterns().isEmpty())
      <p class="empty">${Say.text("No pattern is on, so no table's values are collected.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("Collects")}</th><th>${Say.text("For||names")}</th><th></th></tr></thead>
          <tbody>
          @for(var entry : page.patterns())
            <tr>
              <td class="tight">${Say.told(entry.kind().lowerCase())}</td>
              <td class="name"><code>${entry.pattern()}</code></td>
              <td class="figure">@if(Visit.mayAdminister())<form method="post" action="${ProfilesPage.TURN_OFF}"><button name="id" value="${entry.id()}">${Say.text("Turn off and erase")}</button></form>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  <section class="panel" id="profiled">
    <header><h2>${Say.text("Profiled tables")}</h2></header>
    @if(page.tables().isEmpty())
      <p class="empty">${Say.html("None yet. An admin turns a pattern on, and runs <code>wakeline collect sql --from JDBC-URL</code>.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("Table")}</th><th>${Say.text("Last profiled")}</th></tr></thead>
          <tbody>
          @for(var table : page.tables())
            <tr>
              <td class="name"><a href="${ProfilePage.href(table.urn()).toString()}">${table.urn().label()}</a></td>
              <td class="tight">@template.time(table.takenAt()) @if(table.failed())<span class="tag bad">${Say.text("failed")}</span>@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
    @template.pager(page.pager())
  </section>
</div>
`)

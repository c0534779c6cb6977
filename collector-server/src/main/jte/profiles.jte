@param ProfilesPage page
@template.layout(title = "Profiles", status = page.status(), content = @`
@template.healthTabs("profiles")
<header class="heading">
  <h1>Profiles and samples</h1>
  <p class="subtitle muted">Both hold a table's real values, so each is collected only for the names that are turned on here. Views are never read.</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${page.refusal()}</p>@endif
@if(page.erased() != null)<p id="erased" class="note">The pattern is off. Profiles or samples erased: ${page.erased()}.</p>@endif
<div class="stack">
  <section class="panel" id="patterns">
    <header>
      <h2>Turned on</h2>
      <form class="controls aside" id="turn-on" method="post" action="${ProfilesPage.PATH}">
        <label>Collect <select name="kind"><option value="profiles">Profiles</option><option value="samples">Samples</option></select></label>
        <label>for <input name="pattern" value="${page.typed()}" size="32" required spellcheck="false" placeholder="dw.* or mysql://db1:3306/shop.*"></label>
        <button class="primary">Turn on</button>
      </form>
    </header>
    @if(page.patterns().isEmpty())
      <p class="empty">No pattern is on, so no table's values are collected.</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>Collects</th><th>For</th><th></th></tr></thead>
          <tbody>
          @for(var entry : page.patterns())
            <tr>
              <td class="tight">${entry.kind().lowerCase()}</td>
              <td class="name"><code>${entry.pattern()}</code></td>
              <td class="figure"><form method="post" action="${ProfilesPage.TURN_OFF}"><button name="id" value="${entry.id()}">Turn off and erase</button></form></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  <section class="panel" id="profiled">
    <header><h2>Profiled tables</h2></header>
    @if(page.tables().isEmpty())
      <p class="empty">None yet. Turn a pattern on, and run <code>wakeline collect sql --from JDBC-URL</code>.</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>Table</th><th>Last profiled</th></tr></thead>
          <tbody>
          @for(var table : page.tables())
            <tr>
              <td class="name"><a href="${ProfilePage.href(table.urn()).toString()}">${table.urn().label()}</a></td>
              <td class="tight">@template.time(table.takenAt()) @if(table.failed())<span class="tag bad">failed</span>@endif</td>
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

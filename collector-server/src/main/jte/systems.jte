@param SystemsPage page
@template.layout(title = Say.text("Systems"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Systems")}</h1>
  <p class="subtitle muted">${Say.text("The clusters and database servers that sources read, or that runs have named.")}</p>
</header>
@if(page.systems().isEmpty())
  <section class="panel blank">
    <h2>${Say.text("No system is known yet")}</h2>
    <p>${Say.text("An inventory lists the tables that exist, before any job has touched them.")}</p>
    <dl>
      <dt><code>bin/wakeline collect metastore --help</code></dt>
      <dd>${Say.text("Reads a Hive metastore.")}</dd>
      <dt><code>bin/wakeline collect database --help</code></dt>
      <dd>${Say.text("Reads MySQL, MariaDB, PostgreSQL, or any database with a JDBC driver.")}</dd>
    </dl>
  </section>
@else
  <section class="panel" id="systems">
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Systems")}">
      <table>
        <thead><tr><th>${Say.text("System")}</th><th>${Say.text("Kind")}</th><th class="figure">${Say.text("Databases")}</th><th class="figure">${Say.text("Tables")}</th><th>${Say.text("Inventory")}</th><th>${Say.text("Last sync")}</th><th>${Say.text("Contacts")}</th></tr></thead>
        <tbody>
        @for(var system : page.systems())
          <tr>
            <td class="name"><a href="${SystemPage.href(system.id()).toString()}">${system.name()}</a></td>
            <td class="tight">${Say.toldAsText(system.product())}</td>
            <td class="figure">${Words.number(system.databaseCount())}</td>
            <td class="figure">${Words.number(system.tables())}</td>
            <td class="tight">@template.systemState(system)
              @if(!system.warnings().isEmpty())<span class="tag warn" title="${Say.toldAsText(String.join(" ", system.warnings()))}">${Words.count(system.warnings().size(), "warning")}</span>@endif
            </td>
            <td class="muted">@if(system.lastSyncAt() == null)${Say.text("never")}@else@template.time(system.lastSyncAt())@endif</td>
            <td class="name">${Words.excerpt(String.join(", ", system.contacts()), 80)}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.pager(page.pager())
  </section>
@endif
`)

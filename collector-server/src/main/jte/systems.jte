@param SystemsPage page
@template.layout(title = "Systems", status = page.status(), content = @`
<header class="heading">
  <h1>Systems</h1>
  <p class="subtitle muted">The clusters and database servers that sources read, or that runs have named.</p>
</header>
@if(page.systems().isEmpty())
  <section class="panel blank">
    <h2>No system is known yet</h2>
    <p>An inventory lists the tables that exist, before any job has touched them.</p>
    <dl>
      <dt><code>bin/wakeline collect metastore --help</code></dt>
      <dd>Reads a Hive metastore.</dd>
      <dt><code>bin/wakeline collect database --help</code></dt>
      <dd>Reads MySQL, MariaDB, PostgreSQL, or any database with a JDBC driver.</dd>
    </dl>
  </section>
@else
  <section class="panel" id="systems">
    <div class="scroll" tabindex="0" role="group" aria-label="Systems">
      <table>
        <thead><tr><th>System</th><th>Kind</th><th class="figure">Databases</th><th class="figure">Tables</th><th>Inventory</th><th>Last sync</th><th>Contacts</th></tr></thead>
        <tbody>
        @for(var system : page.systems())
          <tr>
            <td class="name"><a href="${SystemPage.href(system.id()).toString()}">${system.name()}</a></td>
            <td class="tight">${system.product()}</td>
            <td class="figure">${Words.number(system.databaseCount())}</td>
            <td class="figure">${Words.number(system.tables())}</td>
            <td class="tight">@template.systemState(system)
              @if(!system.warnings().isEmpty())<span class="tag warn" title="${String.join(" ", system.warnings())}">${Words.count(system.warnings().size(), "warning")}</span>@endif
            </td>
            <td class="muted">@if(system.lastSyncAt() == null)never@else@template.time(system.lastSyncAt())@endif</td>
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

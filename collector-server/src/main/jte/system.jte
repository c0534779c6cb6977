@import dev.wakeline.collector.systems.SystemView
@param SystemPage page
!{var details = page.details();}
!{var system = details.system();}
@template.layout(title = system.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${system.name()}</h1>
  <span class="tag">${system.cluster() ? "cluster" : "database server"}</span>
  <code class="whole muted">${system.id().toString()}</code>
</header>
<dl class="facts">
  @template.fact("Kind", system.product())
  @template.fact("Databases", Words.number(system.databaseCount()))
  @template.fact("Tables", Words.number(system.tables()))
  <div><dt>Inventory</dt><dd>@template.systemState(system)</dd></div>
  @if(system.lastSyncAt() != null)<div><dt>Last sync</dt><dd>@template.time(system.lastSyncAt())</dd></div>@endif
</dl>
<div class="stack">
  @if(system.state() == SystemView.State.NOT_COLLECTED)
    <section class="panel" id="collect">
      <header><h2>Only what runs have named is known</h2></header>
      @if(details.collectCommand() == null)
        <p class="empty">No source reads this kind of system. For sharded tables, collect the servers that hold the shards.</p>
      @else
        <p class="empty">To list all of its tables, with their columns and comments, and to hear of their changes, run:</p>
        <pre class="whole ruled">${details.collectCommand()}</pre>
      @endif
    </section>
  @endif
  @if(!details.pollers().isEmpty())@template.pollers(details.pollers())@endif
  <div class="split with-aside">
    <div class="stack">
      @for(var site : details.inventories())@template.fullSync(site, details.inventories().size() > 1)@endfor
      <section class="panel" id="databases">
        <header><h2>Databases</h2></header>
        @if(details.items().isEmpty())
          <p class="empty">No table of it is known.</p>
        @else
          <div class="scroll">
            <table>
              <thead><tr><th>Name</th><th class="figure">Tables</th><th class="figure" title="Runs have named them, and no source has reported their columns">Only named by runs</th></tr></thead>
              <tbody>
              @for(var database : details.items())
                <tr>
                  <td class="name"><a href="${page.tablesOf(database).toString()}">${database.name().isEmpty() ? "(no database)" : database.name()}</a></td>
                  <td class="figure">${Words.number(database.tables())}</td>
                  <td class="figure muted">${Words.number(database.onlyNamed())}</td>
                </tr>
              @endfor
              </tbody>
            </table>
          </div>
          @template.pager(page.pager())
        @endif
      </section>
    </div>
    <section class="panel" id="contacts">
      <header><h2>Contacts</h2></header>
      @if(system.contacts().isEmpty())
        <p class="empty">Nobody is named.@if(!system.cluster()) Alerts on its tables will say whom to ask.@endif</p>
      @else
        <ul class="entries doubt">@for(var contact : system.contacts())<li>${contact}</li>@endfor</ul>
      @endif
      <details class="ruled">
        <summary>Edit</summary>
        <form class="declaration" method="post" action="${SystemPage.CONTACTS}">
          <input type="hidden" name="id" value="${system.id().toString()}">
          <label class="whole-row">One on each line: a person, a team or a channel
            <textarea name="contacts" rows="4">${String.join("\n", system.contacts())}</textarea>
          </label>
          <p><button class="primary">Save</button></p>
        </form>
      </details>
    </section>
  </div>
  @if(system.cluster())
    <section class="panel" id="hooks">
      <header><h2>Hooks</h2><span class="muted">heard in the last day</span><a class="aside" href="/sources">All sources</a></header>
      @if(details.hooks().isEmpty())
        <p class="empty">None was heard. <code>bin/wakeline doctor</code> prints the settings that add one.</p>
      @else
        @template.fleets(details.hooks())
      @endif
    </section>
  @endif
</div>
`)

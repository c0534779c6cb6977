@import dev.wakeline.collector.systems.SystemView
@param SystemPage page
!{var details = page.details();}
!{var system = details.system();}
@template.layout(title = system.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${system.name()}</h1>
  <span class="tag">${system.cluster() ? Say.text("cluster") : Say.text("database server")}</span>
  <code class="whole muted">${system.id().toString()}</code>
</header>
<dl class="facts">
  @template.fact(Say.text("Kind"), Say.toldAsText(system.product()))
  @template.fact(Say.text("Databases"), Words.number(system.databaseCount()))
  @template.fact(Say.text("Tables"), Words.number(system.tables()))
  <div><dt>${Say.text("Inventory")}</dt><dd>@template.systemState(system)</dd></div>
  @if(system.lastSyncAt() != null)<div><dt>${Say.text("Last sync")}</dt><dd>@template.time(system.lastSyncAt())</dd></div>@endif
</dl>
<div class="stack">
  @if(system.state() == SystemView.State.NOT_COLLECTED)
    <section class="panel" id="collect">
      <header><h2>${Say.text("Only what runs have named is known")}</h2></header>
      @if(details.collectCommand() == null)
        <p class="empty">${Say.text("No source reads this kind of system. For sharded tables, collect the servers that hold the shards.")}</p>
      @else
        <p class="empty">${Say.text("To list all of its tables, with their columns and comments, and to hear of their changes, run:")}</p>
        <pre class="whole ruled">${details.collectCommand()}</pre>
      @endif
    </section>
  @endif
  @if(!details.pollers().isEmpty())@template.pollers(details.pollers())@endif
  <div class="split with-aside">
    <div class="stack">
      @for(var site : details.inventories())@template.fullSync(site, details.inventories().size() > 1)@endfor
      <section class="panel" id="databases">
        <header><h2>${Say.text("Databases")}</h2></header>
        @if(details.items().isEmpty())
          <p class="empty">${Say.text("No table of it is known.")}</p>
        @else
          <div class="scroll">
            <table>
              <thead><tr><th>${Say.text("Name")}</th><th class="figure">${Say.text("Tables")}</th><th class="figure" title="${Say.text("Runs have named them, and no source has reported their columns")}">${Say.text("Only named by runs")}</th></tr></thead>
              <tbody>
              @for(var database : details.items())
                <tr>
                  <td class="name"><a href="${page.tablesOf(database).toString()}">${database.name().isEmpty() ? Say.text("(no database)") : database.name()}</a></td>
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
      <header><h2>${Say.text("Contacts")}</h2></header>
      @if(system.contacts().isEmpty())
        <p class="empty">${Say.text("Nobody is named.")}@if(!system.cluster()) ${Say.text("Alerts on its tables will say whom to ask.")}@endif</p>
      @else
        <ul class="entries doubt">@for(var contact : system.contacts())<li>${contact}</li>@endfor</ul>
      @endif
      @if(Visit.mayEdit())
        <details class="ruled">
          <summary>${Say.text("Edit")}</summary>
          <form class="declaration" method="post" action="${SystemPage.CONTACTS}">
            <input type="hidden" name="id" value="${system.id().toString()}">
            <label class="whole-row">${Say.text("One on each line: a person, a team or a channel")}
              <textarea name="contacts" rows="4">${String.join("\n", system.contacts())}</textarea>
            </label>
            <p><button class="primary">${Say.text("Save")}</button></p>
          </form>
        </details>
      @endif
    </section>
  </div>
  @if(system.cluster())
    <section class="panel" id="hooks">
      <header><h2>${Say.text("Hooks")}</h2><span class="muted">${Say.text("heard in the last day")}</span><a class="aside" href="/sources">${Say.text("All sources")}</a></header>
      @if(details.hooks().isEmpty())
        <p class="empty">${Say.html("None was heard. <code>bin/wakeline doctor</code> prints the settings that add one.")}</p>
      @else
        @template.fleets(details.hooks())
      @endif
    </section>
  @endif
</div>
`)

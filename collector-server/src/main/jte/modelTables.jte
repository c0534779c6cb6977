@import dev.wakeline.collector.models.Model
@param ModelPage page
!{var model = page.model();}
!{var mayAdd = Visit.mayEdit() && !page.isFull();}
<div class="stack">
  <section class="panel" id="tables">
    <header><h2>${Say.text("Tables")}</h2><span class="muted">${Say.text("{0} of at most {1}", model.tables().size(), Model.MAX_TABLES)}</span></header>
    @if(model.tables().isEmpty())<p class="empty">${Say.text("None yet. Start with the subject's main table.")}</p>@endif
    <ul class="entries model-entries">
      @for(var table : model.tables())
        <li>
          <div><div>@template.modelTableName(table)</div>@if(table.comment() != null)<span class="aside-note">${table.comment()}</span>@endif</div>
          @if(Visit.mayEdit())
            <form method="post" action="${ModelPage.REMOVE}">
              <input type="hidden" name="id" value="${page.id()}">
              <button class="plain" name="urn" value="${table.urn().toString()}" aria-label="${Say.text("Remove {0} from the model", table.urn().label())}">${Say.text("Remove")}</button>
            </form>
          @endif
        </li>
      @endfor
    </ul>
    @if(mayAdd)
      <form class="model-add" method="post" action="${ModelPage.ADD}">
        <input type="hidden" name="id" value="${page.id()}">
        <input name="tables" value="${page.typedTables()}" list="table-names" aria-label="${Say.text("Table to add")}" placeholder="${Say.text("database.table")}" required autocomplete="off" spellcheck="false">
        <datalist id="table-names"></datalist>
        <button>${Say.text("Add")}</button>
      </form>
    @endif
  </section>
  @if(!model.suggestions().isEmpty())
    <section class="panel" id="suggestions">
      <header><h2>${Say.text("Runs also join these")}</h2></header>
      <ul class="entries model-entries">
        @for(var other : model.suggestions())
          <li>
            <div>
              <div><a href="${Href.dataset(other.urn()).toString()}" title="${other.comment()}">${other.urn().label()}</a></div>
              <span class="aside-note">${Say.text("with {0}, in {1}", other.joinedWith().label(), Words.count(other.runs(), "run"))}</span>
            </div>
            @if(mayAdd)
              <form method="post" action="${ModelPage.ADD}">
                <input type="hidden" name="id" value="${page.id()}">
                <button name="tables" value="${other.urn().toString()}" aria-label="${Say.text("Add {0} to the model", other.urn().label())}">${Say.text("Add")}</button>
              </form>
            @endif
          </li>
        @endfor
      </ul>
    </section>
  @endif
</div>

@import dev.wakeline.collector.declarations.Declaration
@param DeclarationPage page
!{var stored = page.stored();}
!{var fields = page.fields();}
<div class="stack">
  <form class="panel declaration" id="declaration" method="post" action="${page.action().toString()}" aria-label="${Say.text("Declaration")}">
    @if(page.ofReport())
      <label>${Say.text("Name")} <input name="report" value="${fields.report()}" placeholder="bi/gmv" translate="no" required readonly="${stored != null}" spellcheck="false"><small>${Say.text("Its tool, a slash and its own name.")}</small></label>
    @else
      <label>${Say.text("Name")} <input name="script" value="${fields.script()}" placeholder="azkaban:shop/daily/export" translate="no" required readonly="${stored != null}" spellcheck="false"><small>${Say.text("With its job's name, it is held against that job's captured runs.")}</small></label>
    @endif
    <label>${Say.text("Owner")} <input name="owner" value="${fields.owner()}"><small>${Say.text("Alerts that concern it go to this owner's subscriptions.")}</small></label>
    <label class="whole-row">${Say.text("Description")} <textarea name="description" rows="2">${fields.description()}</textarea></label>
    @if(page.ofReport())
      <label class="whole-row">SQL <textarea name="sql" rows="10" spellcheck="false" placeholder="SELECT dt, sum(gmv) AS gmv FROM ads.gmv_daily GROUP BY dt" translate="no">${fields.sql()}</textarea></label>
      <label>${Say.text("Dialect")}
        <select name="dialect">
          <option value="">${Say.text("Choose one for the SQL")}</option>
          @for(var language : Declaration.Language.values())<option value="${language.lowerCase()}" selected="${language.lowerCase().equals(fields.dialect())}">${language.lowerCase()}</option>@endfor
        </select>
      </label>
      <label>${Say.text("Database")} <input name="database" value="${fields.database()}" placeholder="default" translate="no" spellcheck="false"><small>${Say.text("For tables that the SQL names without one.")}</small></label>
      <label>${Say.text("Catalog||presto")} <input name="catalog" value="${fields.catalog()}" placeholder="hive" translate="no" spellcheck="false"><small>${Say.text("What Presto calls the metastore.")}</small></label>
    @endif
    <label>${Say.text("Cluster")} <input name="cluster" value="${fields.cluster()}" placeholder="default" translate="no" spellcheck="false"><small>${Say.text("For tables that are given as db.table.")}</small></label>
    <label class="whole-row">${page.ofReport() ? Say.text("Inputs, if there is no SQL") : Say.text("Inputs")} <textarea name="inputs" rows="4" spellcheck="false" placeholder="ads.gmv_daily" translate="no" required="${!page.ofReport()}">${String.join("\n", fields.inputs())}</textarea><small>${Say.text("One on each line, as db.table or a URN.")}</small></label>
    @if(!page.ofReport())
      <label class="whole-row">${Say.text("Outputs")} <textarea name="outputs" rows="4" spellcheck="false" placeholder="mysql://bi-db:3306/report.gmv" translate="no" required>${String.join("\n", fields.outputs())}</textarea><small>${Say.text("Each gets an edge from every input.")}</small></label>
    @endif
    <div class="whole-row"><button class="primary">${stored == null ? Say.text("Declare") : Say.text("Save")}</button></div>
  </form>
  @if(stored != null)
    <form class="panel summary" id="withdraw" method="post" action="${DeclarationPage.WITHDRAW}">
      <details><summary>${Say.text("Withdraw")}</summary>${Say.text("Its edges end, and stay among the past ones.")} <button name="name" value="${stored.declaration().name()}">${Say.text("Withdraw it")}</button></details>
    </form>
  @endif
</div>

@import dev.wakeline.collector.declarations.Declaration
@param DeclarationPage page
!{var stored = page.stored();}
!{var fields = page.fields();}
!{var title = stored != null ? stored.declaration().name() : page.ofReport() ? "Declare a report" : "Declare a script";}
@template.layout(title = title, status = page.status(), content = @`
<header class="heading">
  <h1>${title}</h1>
  @if(stored != null)<span class="tag">declared ${stored.kind()}</span><span class="muted">@template.time(stored.since())</span>@endif
  <a href="${DeclarationsPage.PATH}">All declarations</a>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${page.refusal()}</p>@endif
@if(stored != null)
  @if(!stored.doubts().isEmpty())<div class="note warn" id="doubts">@template.doubts(stored.doubts())</div>@endif
  <dl class="facts">
    <div><dt>Reads</dt><dd class="several">@for(var name : stored.declaration().inputs())<a href="${Href.dataset(name).toString()}">${name.label()}</a> @endfor</dd></div>
    <div><dt>${page.ofReport() ? "Lineage and cost" : "Writes"}</dt><dd class="several">@for(var name : stored.declaration().outputs())<a href="${Href.dataset(name).toString()}">${name.label()}</a> @endfor</dd></div>
  </dl>
@endif
<div class="stack">
  <form class="panel declaration" id="declaration" method="post" action="${page.action().toString()}" aria-label="Declaration">
    @if(page.ofReport())
      <label>Name <input name="report" value="${fields.report()}" placeholder="bi/gmv" required readonly="${stored != null}" spellcheck="false"><small>Its tool, a slash and its own name.</small></label>
    @else
      <label>Name <input name="script" value="${fields.script()}" placeholder="azkaban:shop/daily/export" required readonly="${stored != null}" spellcheck="false"><small>With its job's name, it is held against that job's captured runs.</small></label>
    @endif
    <label>Owner <input name="owner" value="${fields.owner()}"><small>Alerts that concern it go to this owner's subscriptions.</small></label>
    <label class="whole-row">Description <textarea name="description" rows="2">${fields.description()}</textarea></label>
    @if(page.ofReport())
      <label class="whole-row">SQL <textarea name="sql" rows="10" spellcheck="false" placeholder="SELECT dt, sum(gmv) AS gmv FROM ads.gmv_daily GROUP BY dt">${fields.sql()}</textarea></label>
      <label>Dialect
        <select name="dialect">
          <option value="">Choose one for the SQL</option>
          @for(var language : Declaration.Language.values())<option value="${language.lowerCase()}" selected="${language.lowerCase().equals(fields.dialect())}">${language.lowerCase()}</option>@endfor
        </select>
      </label>
      <label>Database <input name="database" value="${fields.database()}" placeholder="default" spellcheck="false"><small>For tables that the SQL names without one.</small></label>
      <label>Catalog <input name="catalog" value="${fields.catalog()}" placeholder="hive" spellcheck="false"><small>What Presto calls the metastore.</small></label>
    @endif
    <label>Cluster <input name="cluster" value="${fields.cluster()}" placeholder="default" spellcheck="false"><small>For tables that are given as db.table.</small></label>
    <label class="whole-row">${page.ofReport() ? "Inputs, if there is no SQL" : "Inputs"} <textarea name="inputs" rows="4" spellcheck="false" placeholder="ads.gmv_daily" required="${!page.ofReport()}">${String.join("\n", fields.inputs())}</textarea><small>One on each line, as db.table or a URN.</small></label>
    @if(!page.ofReport())
      <label class="whole-row">Outputs <textarea name="outputs" rows="4" spellcheck="false" placeholder="mysql://bi-db:3306/report.gmv" required>${String.join("\n", fields.outputs())}</textarea><small>Each gets an edge from every input.</small></label>
    @endif
    <div class="whole-row"><button class="primary">${stored == null ? "Declare" : "Save"}</button></div>
  </form>
  @if(stored != null)
    <form class="panel summary" id="withdraw" method="post" action="${DeclarationPage.WITHDRAW}">
      <details><summary>Withdraw</summary>Its edges end, and stay among the past ones. <button name="name" value="${stored.declaration().name()}">Withdraw it</button></details>
    </form>
  @endif
</div>
`)

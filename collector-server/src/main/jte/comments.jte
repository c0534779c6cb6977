@import dev.wakeline.collector.unused.MissingComments
@param CommentsPage page
!{var report = page.report();}
!{var total = report.total();}
@template.layout(title = "Missing comments", status = page.status(), content = @`
@template.healthTabs("comments")
<header class="heading">
  <h1>Missing comments</h1>
  @for(var filter : page.list().with("limit", null).parameters().entrySet())
    <a class="tag accent" href="${page.list().with(filter.getKey(), null).toString()}" title="Show all">${filter.getKey()} ${filter.getValue()} ×</a>
  @endfor
  <p class="subtitle muted" id="total">${Words.number(total.tablesWithout())} of ${Words.count(total.tables(), "table")} and ${Words.number(total.columnsWithout())} of ${Words.count(total.columns(), "column")} have no comment. The most read in the last ${MissingComments.DAYS} days come first.</p>
</header>
<div class="stack">
  @if(!report.databases().isEmpty())
    <div class="split even">
      @template.commentGroups("database", report.databases(), page.list())
      @template.commentGroups("owner", report.owners(), page.list())
    </div>
  @endif
  <section class="panel" id="tables">
    <header><h2>Tables</h2><a class="small aside" href="${page.csv().toString()}" download>CSV</a></header>
    @if(report.items().isEmpty())
      <p class="empty">${total.tables() == 0 ? "No table's schema is known here." : "Every table and column has a comment."}</p>
    @else
      <div class="scroll" tabindex="0" role="group" aria-label="Tables">
        <table>
          <thead><tr><th>Table</th><th class="figure">Reads</th><th>Owner</th><th>Its comment</th><th class="figure">Columns without</th><th>Which</th></tr></thead>
          <tbody>
          @for(var table : report.items())
            <tr>
              <td class="name"><a href="${Href.dataset(table.urn()).toString()}">${table.urn().label()}</a></td>
              <td class="figure">${Words.number(table.reads())}</td>
              <td>@if(table.owner() == null)@template.none("Not known")@else${table.owner()}@endif</td>
              <td>@if(table.hasComment())<span class="muted">present</span>@else<span class="warn">missing</span>@endif</td>
              <td class="figure">${Words.number(table.columnsWithout().size())} of ${Words.number(table.columns())}</td>
              <td class="muted">${Words.excerpt(String.join(", ", table.columnsWithout()), 120)}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @template.pager(page.pager())
    @endif
  </section>
</div>
`)

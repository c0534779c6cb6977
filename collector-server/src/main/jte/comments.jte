@import dev.wakeline.collector.unused.MissingComments
@param CommentsPage page
!{var report = page.report();}
!{var total = report.total();}
@template.layout(title = Say.text("Missing comments"), status = page.status(), content = @`
@template.workedOut(page.kept())
<header class="heading">
  <h1>${Say.text("Missing comments")}</h1>
  @for(var filter : page.list().with("limit", null).parameters().entrySet())
    <a class="tag accent" href="${page.list().with(filter.getKey(), null).toString()}" title="${Say.text("Show all")}">${CommentsPage.headingOf(filter.getKey())} ${Words.domain(filter.getValue())} ×</a>
  @endfor
  <p class="subtitle muted" id="total">${Say.text("{0} of {1} and {2} of {3} have neither a comment nor a description. The most read in the last {4} days come first.", Words.number(total.tablesWithout()), Words.count(total.tables(), "table"), Words.number(total.columnsWithout()), Words.count(total.columns(), "column"), MissingComments.DAYS)}</p>
</header>
<div class="stack">
  @if(!report.domains().isEmpty())@template.commentGroups("domain", Say.text("By domain"), report.domains(), page.list())@endif
  @if(!report.databases().isEmpty())
    <div class="split even">
      @template.commentGroups("database", Say.text("By database"), report.databases(), page.list())
      @template.commentGroups("owner", Say.text("By owner"), report.owners(), page.list())
    </div>
  @endif
  <section class="panel" id="tables">
    <header><h2>${Say.text("Tables")}</h2><a class="small aside" href="${page.csv().toString()}" download>${Say.text("Export CSV")}</a></header>
    @if(report.items().isEmpty())
      <p class="empty">${total.tables() == 0 ? Say.text("No table's schema is known here.") : Say.text("Every table and column has a comment or a description.")}</p>
    @else
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Tables")}">
        <table>
          <thead><tr><th>${Say.text("Table")}</th><th class="figure">${Say.text("Reads||a count")}</th><th>${Say.text("Owner")}</th><th>${Say.text("Its comment")}</th><th class="figure">${Say.text("Columns without")}</th><th>${Say.text("Which||columns")}</th></tr></thead>
          <tbody>
          @for(var table : report.items())
            <tr>
              <td class="name"><a href="${Href.dataset(table.urn()).toString()}">${table.urn().label()}</a></td>
              <td class="figure">${Words.number(table.reads())}</td>
              <td>@if(table.owner() == null)@template.none(Say.text("Not known"))@else${table.owner()}@endif</td>
              <td>@if(table.hasComment())<span class="muted">${Say.text("present||a comment")}</span>@else<span class="warn">${Say.text("missing||a comment")}</span>@endif</td>
              <td class="figure">${Say.text("{0} of {1}||a share", Words.number(table.columnsWithout().size()), Words.number(table.columns()))}</td>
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

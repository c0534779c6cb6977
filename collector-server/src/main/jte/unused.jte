@import dev.wakeline.collector.unused.UnusedQuery
@import dev.wakeline.collector.unused.Verdict
@param UnusedPage page
!{var tables = page.tables();}
!{var billing = tables.billing();}
@template.layout(title = Say.text("Unused tables"), status = page.status(), content = @`
@template.workedOut(page.kept())
<header class="heading">
  <h1>${Say.text("Unused tables")}</h1>
  @template.windowForm(page.list(), tables.window(), @`
    @if(!page.domains().isEmpty())@template.domainSelect(page.domains(), page.query().domain())@endif
    <label>${Say.text("Database")} <input name="database" value="${page.query().database()}" size="10" spellcheck="false"></label>
  `)
  <p class="subtitle muted">${Say.html("By the reads {0}.", Say.told(tables.window().inWords()))}
    @if(tables.saving() != null)${Say.html("Without the unused, 30 days would save <strong id='saving'>{0}</strong>.", SavingWords.total(tables.saving(), billing))}@endif
    ${Say.text("Wakeline drops nothing.")} <a href="${UnusedPage.inWindowOf(page.list(), CapturePage.PATH).toString()}">${Say.text("Who was listening")}</a></p>
</header>
@for(var coverage : tables.coverage())@template.readGaps(coverage, page.list())@endfor
<section class="panel" id="ranking">
  <header>
    <nav class="tabs" aria-label="${Say.text("Verdict")}">
      <a href="${page.list().with("verdict", null).toString()}" aria-current="${page.query().verdict() == null ? "true" : null}">${Say.text("all but used")}</a>
      @for(var verdict : Verdict.values())
        <a href="${page.list().with("verdict", verdict.lowerCase()).toString()}" aria-current="${page.query().verdict() == verdict ? "true" : null}">${Say.told(verdict.inWords())} <span class="muted">${Words.number(tables.counts().of(verdict))}</span></a>
      @endfor
    </nav>
    <nav class="choices small aside" aria-label="${Say.text("Sorted by")}">
      @for(var sort : UnusedQuery.Sort.values())
        <a href="${page.list().with("sort", sort == UnusedQuery.Sort.SAVING ? null : CostsPage.word(sort)).toString()}" aria-current="${sort == page.query().sort() ? "true" : null}">${UnusedPage.labelOf(sort)}</a>
      @endfor
    </nav>
    <a class="small" href="${page.csv().toString()}" download>CSV</a>
  </header>
  @if(tables.items().isEmpty())
    <p class="empty">${Say.html("No table has this verdict. <code>wakeline collect metastore</code> adds the tables that no job has touched.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Tables")}">
      <table class="unused">
        <thead><tr><th>${Say.text("Table")}</th><th>${Say.text("Verdict")}</th><th class="figure">${Say.text("Saved in 30 days")}</th><th class="figure">${Say.text("Size")}</th><th>${Say.text("Last read")}</th><th>${Say.text("Last write")}</th><th>${Say.text("Owner")}</th><th>${Say.text("Job to switch off")}</th></tr></thead>
        @for(var item : tables.items())
          !{var chain = item.tableCount() > 1;}
          <tbody class="${chain ? "chain" : null}">
          @if(chain)
            <tr>
              <td><strong>@if(item.verdict() == Verdict.UNUSED)${Say.text("A dead chain of {0}", Words.count(item.tableCount(), "table"))}@else${Say.text("A chain of {0}", Words.count(item.tableCount(), "table"))}@endif</strong>@if(item.tableCount() > item.tables().size()) <span class="muted">${Say.text("The CSV has all.")}</span>@endif</td>
              <td>@template.use(item.verdict())</td>
              <td class="figure"><strong>${SavingWords.total(item.saving(), billing)}</strong></td>
              <td colspan="5"></td>
            </tr>
          @endif
          @for(var table : item.tables())
            <tr>
              <td class="name"><a href="${page.hrefOf(table).toString()}">${table.urn().label()}</a><div class="small muted">${Say.told(table.reason())}</div></td>
              <td>@if(!chain)@template.use(table.verdict())@endif</td>
              <td class="figure">@if(table.saving() != null)<span class="${chain ? "muted" : null}" title="${Say.text("Compute: {0}. Storage: {1}.", SavingWords.compute(table.saving(), billing, !table.jobs().isEmpty()), SavingWords.storage(table.saving(), billing))}">${SavingWords.total(table.saving(), billing)}</span>@endif</td>
              <td class="figure">@if(table.bytes() == null)@template.none(Say.text("Not measured"))@else${Words.size(table.bytes())}@endif</td>
              <td>@if(table.lastRead() == null)<span class="muted tight">${Say.text("none seen")}</span>@else<a href="${Href.run(table.lastRead().runId()).toString()}">@template.day(table.lastRead().at())</a><div class="small muted job">@template.jobName(table.lastRead().reader())</div>@endif</td>
              <td>@if(table.lastWriteAt() == null)<span class="muted tight">${Say.text("none seen")}</span>@else@template.day(table.lastWriteAt())@endif</td>
              <td>@if(table.owner() == null)@template.none(Say.text("Not known"))@else${table.owner()}@endif</td>
              <td class="job">@template.writers(table.jobs())</td>
            </tr>
          @endfor
          </tbody>
        @endfor
      </table>
    </div>
    @template.pager(page.pager())
  @endif
</section>
<ul class="footnotes">
  <li>${Say.text("Compute is what the jobs that still run were measured to cost from {0} to {1}. An estimated share is left out, and so is whatever a used table needs too.", tables.costPeriod().from(), tables.costPeriod().to())}</li>
  <li>${Say.text("Dropping an external table leaves its files. Their storage is saved only when they are deleted too.")}</li>
</ul>
`)

@import dev.wakeline.collector.dictionary.ImportReport.Outcome
@param ImportPage page
!{var upload = page.upload();}
!{var report = upload.report();}
!{long taken = report.added() + report.changed();}
!{var list = ImportPage.href(upload);}
<section class="panel" id="report">
  <header>
    <h2>${report.preview() ? Say.text("Preview") : Say.text("Imported")}</h2>
    <nav class="outcomes" aria-label="${Say.text("Outcome||of a row")}">
      <a href="${list.toString()}" aria-current="${page.only() == null ? "true" : null}">${Say.text("All")} ${Words.number(report.rows().size())}</a>
      @for(var outcome : Outcome.values())
        @if(report.count(outcome) > 0)<a href="${list.with("only", outcome.lowerCase()).toString()}" aria-current="${page.only() == outcome ? "true" : null}">${ImportPage.nameOf(outcome)} ${Words.number(report.count(outcome))}</a>@endif
      @endfor
    </nav>
    <a class="aside" href="${Href.to(ImportPage.REPORT).withAllOf(list).toString()}" download>${Say.text("Report as CSV")}</a>
  </header>
  <form class="note import-verdict" id="verdict" method="post" action="${Href.to(ImportPage.APPLY).withAllOf(list).toString()}">
    <p role="status">
      @if(taken == 0)${Say.text("No row changes anything.")}
      @elseif(report.preview())${Say.text("Nothing is saved yet. An empty cell changes nothing.")}
      @else${Say.html("Saved: {0}. Each edit is in <a href='{1}'>the history</a>, and can be undone there.", Words.count(taken, "row"), DictionaryPage.PATH)}
      @endif
      @if(report.refused() > 0)${Say.text("Refused and left out: {0}.", Words.count(report.refused(), "row"))}@endif
    </p>
    @if(report.preview() && taken > 0)<button class="primary">${Say.text("Import {0}", Words.count(taken, "row"))}</button>@endif
  </form>
  @if(report.preview() && taken > 0 && upload.encoding().readsAlmostAnything())
    <p class="note warn" id="characters">${Say.text("The file was read as {0}. If the characters below look wrong, choose another encoding.", upload.encoding().label())}</p>
  @endif
  @if(!report.ignoredHeadings().isEmpty())
    <p class="note warn" id="ignored">${Say.text("These headings are not known, and their cells are left out: {0}", String.join(", ", report.ignoredHeadings()))}</p>
  @endif
  @if(!page.rows().isEmpty())
    <table>
      <thead><tr><th class="figure position">${Say.text("Row||of a file")}</th><th>${Say.text("Table and column")}</th><th>${Say.text("Outcome||of a row")}</th><th class="meaning">${Say.text("What changes, or why not")}</th></tr></thead>
      <tbody>
      @for(var row : page.rows())
        <tr>
          <td class="figure muted position">${row.row()}</td>
          <td class="name">@if(row.urn() == null)${Words.excerpt(row.table(), 200)}@else<a href="${Href.dataset(row.urn()).toString()}">${row.urn().label()}</a>@endif@if(row.column() != null) <code>${Words.excerpt(row.column(), 200)}</code>@endif</td>
          <td><span class="tag outcome-${row.outcome().lowerCase()}">${ImportPage.nameOf(row.outcome())}</span></td>
          <td class="meaning">
            ${Say.told(row.reason())}
            @for(var change : row.changes())
              <div class="cell-change">
                <span class="muted">${NoteLinks.nameOf(change.part())}</span>
                <span>@if(!change.before().isEmpty())<del>${Words.excerpt(change.before().replace("\n", " ¶ "), 300)}</del> @endif@if(!change.after().isEmpty())<ins>${Words.excerpt(change.after().replace("\n", " ¶ "), 300)}</ins>@endif</span>
              </div>
            @endfor
          </td>
        </tr>
      @endfor
      </tbody>
    </table>
    @template.pager(page.pager())
  @endif
</section>

@import dev.wakeline.collector.dictionary.Sheet
@param ImportPage page
!{var upload = page.upload();}
!{boolean read = upload != null && upload.report() != null;}
@template.layout(title = Say.text("Import a spreadsheet"), content = @`
<header class="heading">
  <h1>${Say.text("Import a spreadsheet")}</h1>
  @if(upload != null)<span class="muted">${upload.name()}</span>@endif
</header>
@if(page.refusal() != null)<p class="note bad" id="refusal" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="split with-facts">
  @if(read)
    @template.importReport(page)
  @else
    <section class="panel" id="format">
      <header><h2>${Say.text("What the file holds")}</h2></header>
      <div class="written markdown">
        <p>${Say.text("One row for each table or column, under a row of headings. A row without a column describes the table.")}</p>
        <pre translate="no">table,column,description,grain,values,tags
dw.orders,,Paid orders,order,,core
dw.orders,status,State of payment,,1=paid; 2=refunded,</pre>
        <ul>
          <li>${Say.html("Headings may come in any order, and in Chinese: <code>表名</code>, <code>字段名</code>, <code>描述</code>, <code>粒度</code>, <code>枚举值</code>, <code>标签</code>.")}</li>
          <li>${Say.html("An empty cell changes nothing. To remove a text, write <code>(clear)</code>.")}</li>
          <li>${Say.text("A table's name needs no database if no other table has it.")}</li>
          <li>${Say.text("Nothing is saved until you have seen the preview.")}</li>
          <li>${Say.text("A file may have {0} MiB and {1}.", Sheet.MAX_MEBIBYTES, Words.count(Sheet.MAX_ROWS, "row"))}</li>
        </ul>
        <p>${Say.html("To start from a sheet with every column of a database, <a href='{0}'>export it</a>.", DictionaryPage.PATH + "#export")}</p>
      </div>
    </section>
  @endif
  <section class="panel" id="import">
    <header><h2>${read ? Say.text("Another file or encoding") : Say.text("Import")}</h2></header>
    @template.importForm(page)
  </section>
</div>
`)

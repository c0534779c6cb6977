@param SyncJobPage page
<form class="panel sync-form" id="question" action="${SyncJobPage.PATH}" aria-label="${Say.text("Sync job")}">
  <div class="sync-ends">
    <label>${Say.text("Source table")} <input name="from" value="${page.typed("from")}" placeholder="shop.orders" translate="no" required spellcheck="false"></label>
    <label>${Say.text("Target table")} <input name="to" value="${page.typed("to")}" placeholder="${page.typed("from").startsWith("hive:") ? "mysql://db:3306/report.gmv" : "ods.orders"}" translate="no" required spellcheck="false"></label>
    <button class="primary">${Say.text("Write the job")}</button>
  </div>
  <details open="${page.showsOptions()}">
    <summary>${Say.text("More options")}</summary>
    <div class="sync-options">
      @template.syncOption(page, "partition", "dt", Say.text("A new table's keys, or fixed values, as in dt=2026-03-09."))
      @template.syncOption(page, "where", "day = '$" + "{dt}'", Say.text("Which of MySQL's rows to read."))
      @template.syncOption(page, "skip", "tags, photo", Say.text("Columns to go without."))
      @template.syncOption(page, "mode", "nonConflict", Say.text("Into Hive: nonConflict, append or truncate. Into MySQL: insert, update or replace."))
      @template.syncOption(page, "compress", "gzip", Say.text("The files' codec."))
      @template.syncOption(page, "format", "orc", Say.text("orc or text. Like the rest, it is for a new table, or where the table's own is not known."))
      @template.syncOption(page, "delimiter", "\\t", Say.text("One character, or its code."))
      @template.syncOption(page, "nullFormat", "\\N", Say.text("Two single quotes stand for the empty text."))
      @template.syncOption(page, "location", "hdfs://ns1/ods/orders", Say.text("The Hive table's folder."))
    </div>
  </details>
</form>

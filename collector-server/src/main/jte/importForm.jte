@import dev.wakeline.collector.dictionary.Encoding
@param ImportPage page
!{var upload = page.upload();}
<form class="note-form" method="post" enctype="multipart/form-data" action="${upload == null ? ImportPage.PATH : ImportPage.href(upload).toString()}">
  <div class="note-field">
    <label for="file">${Say.text("CSV file")}</label>
    <input type="file" id="file" name="file" required="${upload == null}">
    @if(upload != null)<span class="aside-note">${Say.text("Choose none to read {0} again.", upload.name())}</span>@endif
  </div>
  <div class="note-field">
    <label for="encoding">${Say.text("Encoding")}</label>
    <select id="encoding" name="encoding">
      <option value="UTF-8" selected="${page.encoding() == Encoding.UTF_8}">${Say.text("UTF-8 (Excel: CSV UTF-8)")}</option>
      <option value="GB18030" selected="${page.encoding() == Encoding.GB18030}">${Say.text("GB18030 or GBK (Excel in Chinese: CSV)")}</option>
      <option value="UTF-16" selected="${page.encoding() == Encoding.UTF_16}">${Say.text("UTF-16 (Excel: Unicode Text)")}</option>
    </select>
  </div>
  <div class="controls"><button>${Say.text("Preview")}</button></div>
</form>

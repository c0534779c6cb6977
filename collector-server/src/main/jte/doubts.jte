@param java.util.List<dev.wakeline.collector.declaring.Doubt> doubts
@for(var doubt : doubts)<div class="doubt warn">${Say.told(doubt.text())}</div>@endfor

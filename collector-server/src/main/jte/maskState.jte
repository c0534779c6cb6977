@param dev.wakeline.collector.sensitive.Masking masking
<span class="state mask-${masking.state().lowerCase()}" title="${masking.note() == null ? null : Say.toldAsText(masking.note())}">${LabelWords.masking(masking.state())}</span>

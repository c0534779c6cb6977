@param dev.wakeline.collector.unused.Verdict verdict
<span class="state use-${verdict.lowerCase()}">${Say.told(verdict.inWords())}</span>

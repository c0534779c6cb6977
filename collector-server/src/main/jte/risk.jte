@import dev.wakeline.collector.schema.Risk
@param Risk risk
<span class="tag ${risk == Risk.BREAKING ? "bad" : risk == Risk.DANGEROUS ? "warn" : "accent"}" title="${risk == Risk.DANGEROUS ? Say.text("Nothing fails, but data may be wrong or missing") : null}">${Say.told(risk.lowerCase())}</span>

@import dev.wakeline.collector.columns.Derivation
@param Derivation.Kind kind
@param dev.wakeline.collector.disclosure.StoredText text
<span class="${kind == Derivation.Kind.FILTER ? "tag accent" : "tag"}">${Say.told(kind.lowerCase())}</span> @template.expression(text)

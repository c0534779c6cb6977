@import dev.wakeline.collector.columns.Derivation
@param Derivation.Kind kind
@param String text
<span class="${kind == Derivation.Kind.FILTER ? "tag accent" : "tag"}">${Say.told(kind.lowerCase())}</span> @template.expression(text)

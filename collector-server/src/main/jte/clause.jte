@param dev.wakeline.collector.columns.Derivation.Kind kind
@param String text
<span class="tag">${kind.lowerCase()}</span> @template.expression(text)

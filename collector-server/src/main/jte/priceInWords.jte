@param dev.wakeline.collector.cost.Price price
${Say.html("From {0}, {1}: {2} a vcore-hour, {3} a GiB-hour", price.from(), Say.told(price.scope()), price.vcoreHour().toPlainString(), price.gibHour().toPlainString())}@if(price.note() != null) <span class="tag accent">${price.note()}</span>@endif

@param dev.wakeline.collector.models.JoinView join
<ul class="join-keys">@for(var key : join.keys())<li><code>${key.left()} = ${key.right()}</code></li>@endfor</ul>

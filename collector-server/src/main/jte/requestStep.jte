@param String label
@param dev.wakeline.collector.access.Step step
<div>
  <dt>${label}</dt>
  <dd>
    @if(step.withAdminToken())<span class="warn">${Say.text("whoever holds the admin token")}</span>@else<a href="${RequestWords.person(step.by()).toString()}">${step.by()}</a>@endif
    <span class="muted">@template.time(step.at())</span>
    @if(!step.note().isEmpty())<p class="as-typed">${step.note()}</p>@endif
  </dd>
</div>

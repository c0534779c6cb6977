@param java.util.List<dev.wakeline.collector.metrics.Revision.Change> changes
@if(!changes.isEmpty())
  <dl class="before-after">
    @for(var change : changes)
      <div>
        <dt>${MetricHistoryPage.label(change)}</dt>
        <dd>@if(!change.from().isEmpty())<del>${change.from()}</del>@endif@if(!change.to().isEmpty())<ins>${change.to()}</ins>@endif</dd>
      </div>
    @endfor
  </dl>
@endif

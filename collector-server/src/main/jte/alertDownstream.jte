@param dev.wakeline.collector.alerts.AlertView alert
<section class="panel" id="downstream">
  <header>
    <h2>Downstream</h2>
    <span class="muted">${Words.count(alert.downstream().size(), "table")} made from it when the alert was raised, the nearest first</span>
  </header>
  @if(alert.impactTruncated())<p class="note warn">There are more than are listed here.</p>@endif
  @if(alert.downstream().isEmpty())
    <p class="empty">No table is known to be made from it.</p>
  @else
    <ul class="entries scroll tall">
      @for(var table : alert.downstream())
        <li><a href="${Href.dataset(table.urn()).toString()}">${table.urn().label()}</a>@if(table.owner() != null) <span class="muted">owner ${table.owner()}</span>@endif</li>
      @endfor
    </ul>
  @endif
</section>

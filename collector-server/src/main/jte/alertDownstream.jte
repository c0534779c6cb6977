@param dev.wakeline.collector.alerts.AlertView alert
<section class="panel" id="downstream">
  <header>
    <h2>${Say.text("Downstream")}</h2>
    <span class="muted">${Say.text("{0} made from it when the alert was raised, the nearest first", Words.count(alert.downstream().size(), "table"))}</span>
  </header>
  @if(alert.impactTruncated())<p class="note warn">${Say.text("There are more than are listed here.")}</p>@endif
  @if(alert.downstream().isEmpty())
    <p class="empty">${Say.text("No table is known to be made from it.")}</p>
  @else
    <ul class="entries scroll tall">
      @for(var table : alert.downstream())
        <li><a href="${Href.dataset(table.urn()).toString()}">${table.urn().label()}</a>@if(table.owner() != null) <span class="muted">${Say.text("owner {0}", table.owner())}</span>@endif</li>
      @endfor
    </ul>
  @endif
</section>

@param dev.wakeline.collector.alerts.AlertView alert
<section class="panel" id="symptom">
  <header>
    <h2>${Say.text("What was found")}</h2>
    <a class="aside" href="${Href.dataset(alert.urn()).toString()}#quality">${Say.text("How the table is now")}</a>
  </header>
  <ul class="entries">@for(var line : alert.changes())<li>${Say.told(line.text())}</li>@endfor</ul>
</section>

@param dev.wakeline.collector.alerts.AlertView alert
<section class="panel" id="jump">
  <header>
    <h2>${Say.text("Why its cost jumped")}</h2>
    <a class="aside" href="${WhyPage.href(alert.urn(), alert.day()).toString()}">${Say.text("The runs and the SQL, before and after")}</a>
  </header>
  <ul class="entries">@for(var line : alert.changes())<li>${Say.told(line.text())}</li>@endfor</ul>
</section>

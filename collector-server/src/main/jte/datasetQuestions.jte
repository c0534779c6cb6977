@param DatasetPage page
!{var dataset = page.dataset();}
<section class="panel" id="questions">
  <header><h2>${Say.text("Questions")}</h2></header>
  <ul class="entries leads">
    @if(!dataset.dropped())<li><a id="why-late" href="${WhyLatePage.href(dataset.urn(), null).toString()}">${Say.text("Is it late?")}</a></li>@endif
    <li><a id="upstream-changes" href="${page.timeline().toString()}">${Say.text("What changed upstream?")}</a></li>
    @if(page.holdsData() && !dataset.dropped())
      <li><a id="rerun-plan" href="${RerunPage.href(dataset.urn(), null).toString()}">${Say.text("What do I rerun after bad data?")}</a></li>
    @endif
    @if(page.holdsData() && !dataset.dropped() && dev.wakeline.collector.sync.TypedTables.canBeAnEnd(dataset.urn()))
      <li><a id="sync-job" href="${SyncJobPage.href(dataset.urn(), null).toString()}">${Say.text("How do I copy it with DataX?")}</a></li>
    @endif
  </ul>
</section>

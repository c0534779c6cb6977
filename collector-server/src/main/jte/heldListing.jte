@param dev.wakeline.collector.listings.SiteState site
!{var sync = site.lastFullSync();}
@if(sync != null && sync.held())
  <form class="note warn held-listing" method="post" action="/coverage/accept?id=${sync.id()}">
    The last listing of <code>${site.root()}</code> has ${Words.count(sync.tables(), "name")} and lacks ${Words.number(sync.missing())}, so nothing was marked as dropped.
    Check what the source's account may see. If they are really gone:
    <button>Accept it and drop ${Words.count(sync.missing(), "table")}</button>
  </form>
@endif

@param dev.wakeline.collector.listings.SiteState site
!{var sync = site.lastFullSync();}
@if(sync != null && sync.held())
  <form class="note warn held-listing" method="post" action="/coverage/accept?id=${sync.id()}">
    ${Say.html("The last listing of <code>{0}</code> has {1} and lacks {2}, so nothing was marked as dropped.", site.root(), Words.count(sync.tables(), "name"), Words.number(sync.missing()))}
    @if(Visit.mayAdminister())
      ${Say.text("Check what the source's account may see. If they are really gone:")}
      <button>${Say.text("Accept it and drop {0}", Words.count(sync.missing(), "table"))}</button>
    @else
      ${Say.text("If they are really gone, an admin can accept the listing.")}
    @endif
  </form>
@endif

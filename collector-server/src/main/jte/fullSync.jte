@param dev.wakeline.collector.listings.SiteState site
@param boolean named
!{var sync = site.lastFullSync();}
<section class="panel full-sync">
  <header><h2>Last full sync</h2>@if(named)<code class="muted">${site.root()}</code>@endif</header>
  @if(sync == null)
    <p class="empty">The first has not ended yet.</p>
  @else
    @if(sync.held())@template.heldListing(site)@endif
    <p class="summary">
      <span>${Words.count(sync.tables(), "table")} in ${Durations.inWords(java.time.Duration.between(sync.startedAt(), sync.endedAt()).toMillis())}</span>
      <span class="muted">ended @template.time(sync.endedAt())</span>
      @if(sync.unreadCount() > 0)<span class="warn">${Words.number(sync.unreadCount())} unread, and so not counted as dropped</span>@endif
    </p>
    @if(!sync.unread().isEmpty())
      <div class="scroll tall" tabindex="0" role="group" aria-label="Unread">
        <table>
          <thead><tr><th>Unread@if(sync.unread().size() < sync.unreadCount()): the first ${sync.unread().size()}@endif</th><th>Why</th></tr></thead>
          <tbody>@for(var unread : sync.unread())<tr><td class="name">${unread.name()}</td><td class="name">${unread.reason()}</td></tr>@endfor</tbody>
        </table>
      </div>
    @endif
  @endif
</section>

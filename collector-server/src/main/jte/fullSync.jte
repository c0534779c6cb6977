@param dev.wakeline.collector.listings.SiteState site
@param boolean named
!{var sync = site.lastFullSync();}
<section class="panel full-sync">
  <header><h2>${Say.text("Last full sync")}</h2>@if(named)<code class="muted">${site.root()}</code>@endif</header>
  @if(sync == null)
    <p class="empty">${Say.text("The first has not ended yet.")}</p>
  @else
    @if(sync.held())@template.heldListing(site)@endif
    <p class="summary">
      <span>${Say.text("{0} in {1}||duration", Words.count(sync.tables(), "table"), Durations.between(sync.startedAt(), sync.endedAt()))}</span>
      <span class="muted">${Say.html("ended {0}", @`@template.time(sync.endedAt())`)}</span>
      @if(sync.unreadCount() > 0)<span class="warn">${Say.text("{0} unread, and so not counted as dropped", Words.number(sync.unreadCount()))}</span>@endif
    </p>
    @if(!sync.unread().isEmpty())
      <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Unread")}">
        <table>
          <thead><tr><th>@if(sync.unread().size() < sync.unreadCount())${Say.text("Unread: the first {0}", sync.unread().size())}@else${Say.text("Unread")}@endif</th><th>${Say.text("Why")}</th></tr></thead>
          <tbody>@for(var unread : sync.unread())<tr><td class="name">${unread.name()}</td><td class="name">${Say.told(unread.reason())}</td></tr>@endfor</tbody>
        </table>
      </div>
    @endif
  @endif
</section>

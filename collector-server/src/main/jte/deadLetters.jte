@param SourcesPage page
<section class="panel" id="dead-letters">
  <header>
    <h2>Dead letters</h2>
    @if(page.status().deadLetters() > 0)
      <span class="muted">${Words.count(page.status().deadLetters(), "event")}, kept in the log but not in the catalog</span>
      <form class="aside" method="post" action="${PageRoutes.RETRY}"><button>Retry all</button></form>
    @endif
  </header>
  @if(page.retried())
    <p class="note" role="status">They were queued again. Any that are listed below have failed once more.</p>
  @endif
  @if(page.letters().isEmpty())
    <p class="empty">None. An event that cannot be applied would be listed here.</p>
  @else
    <div class="scroll">
      <table>
        <thead><tr><th>Received</th><th>Source</th><th>Kind</th><th>Reason</th><th>Event</th></tr></thead>
        <tbody>
        @for(var letter : page.letters())
          <tr>
            <td class="muted">@template.time(letter.receivedAt())</td>
            <td class="tight">${letter.host()} <span class="muted">${letter.sourceType()}</span></td>
            <td class="word">${letter.kind()}</td>
            <td class="name">${letter.reason()}</td>
            <td class="tight muted"><code>${letter.eventId()}</code></td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.pager(page.letterPager())
</section>

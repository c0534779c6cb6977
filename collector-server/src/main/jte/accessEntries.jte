@param AccessHistoryPage page
<section class="panel" id="accesses">
  <header>
    <h2>${page.query().user().map(user -> Say.text("Accesses by {0}", user)).orElse(Say.text("Accesses"))}</h2>
    @if(page.isNarrowed())<a href="${page.self().with("user", null).with("only", null).toString()}">${Say.text("Show everything")}</a>@endif
    <a class="aside" href="${page.csv().toString()}" download>${Say.text("Export CSV")}</a>
  </header>
  @if(page.report().items().isEmpty())
    <p class="empty">${page.report().gaps().isEmpty() ? Say.text("No such access was seen in this period.") : Say.text("No such access was seen, but the period has gaps, so there may have been some.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Accesses")}">
      <table>
        <thead><tr><th>${Say.text("When")}</th><th>${Say.text("User")}</th><th>${Say.text("Service account")}</th><th>${Say.text("Engine")}</th><th>${Say.text("Action||access")}</th><th>${Say.text("Outcome||access")}</th><th>${Say.text("Columns and details")}</th></tr></thead>
        <tbody>
          @for(var entry : page.report().items())
            <tr>
              <td class="tight">@if(entry.runId() == null)@template.time(entry.time())@else<a href="${Href.run(entry.runId()).toString()}">@template.time(entry.time())</a>@endif</td>
              <td class="word">
                @template.known(entry.user())
                @if(entry.selfReported())<span class="tag warn" title="${Say.text("The job said so itself, with a token that any user of the cluster may hold.")}">${Say.text("self-reported")}</span>@endif
                @if(entry.clientAddress() != null)<span class="aside-note">${entry.clientAddress()}</span>@endif
              </td>
              <td class="word muted">@template.known(entry.serviceUser())</td>
              <td class="tight muted">@template.known(entry.engine())</td>
              <td class="tight">${AccessHistoryPage.labelOf(entry.action())}</td>
              <td><span class="state ${AccessHistoryPage.styleOf(entry.outcome())}">${AccessHistoryPage.labelOf(entry.outcome())}</span></td>
              <td class="name fill">
                @if(entry.columns() == null)<span class="unknown">${Say.text("columns unknown")}</span>@elseif(!entry.columns().isEmpty())<code title="${String.join(", ", entry.columns())}">${AccessHistoryPage.some(entry.columns())}</code>@endif
                @if(page.isOfANamesake(entry))<a class="tag" href="${Href.dataset(entry.urn(), entry.incarnation()).toString()}">${Say.text("earlier table")}</a>@endif
                <span class="aside-note">${AccessHistoryPage.routeOf(entry)}</span>
                @if(entry.detail() != null)<span class="aside-note">${Say.told(Words.excerpt(entry.detail().shown(), 300))}</span>@endif
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.pager(page.pager())
</section>

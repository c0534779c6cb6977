@param java.util.List<dev.wakeline.collector.sources.PollerView> pollers
<section class="panel" id="pollers">
  <header><h2>${Say.text("Polling sources")}</h2></header>
  <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Polling sources")}">
    <table>
      <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("State")}</th><th>${Say.text("Kind")}</th><th>${Say.text("Cluster")}</th><th>${Say.text("Schedule")}</th><th>${Say.text("Last run")}</th><th class="figure">${Say.text("Took")}</th><th class="figure">${Say.text("Events")}</th><th>${Say.text("Next run")}</th></tr></thead>
      @for(var poller : pollers)
        !{var last = poller.polls().isEmpty() ? null : poller.polls().get(0);}
        <tbody>
          <tr>
            <td class="name"><a href="${SourcesPage.href(poller.source()).toString()}">${poller.name()}</a></td>
            <td>@template.state(poller.state().lowerCase())</td>
            <td class="tight">${poller.type()}</td>
            <td class="tight">${poller.cluster()}</td>
            <td class="tight">@if(poller.schedule() == null)<span class="muted">${Say.text("once")}</span>@else${Say.told(poller.schedule())}@endif</td>
            @if(last == null)
              <td class="muted">${Say.text("none yet")}</td><td class="figure"></td><td class="figure"></td>
            @else
              <td class="muted">@template.time(last.startedAt())</td>
              <td class="figure">${SourcesPage.took(last)}</td>
              <td class="figure">${Words.number(last.events())}</td>
            @endif
            <td class="muted">@if(poller.nextRunAt() != null)@template.time(poller.nextRunAt())@else${Say.text("none")}@endif</td>
          </tr>
          @if(last != null)
            <tr class="gaps"><td colspan="9">
              @if(last.error() != null)
                <p><span class="bad">${Say.told(last.error())}</span>
                  <span class="muted">@if(poller.lastSuccessAt() == null)${Say.text("No poll has succeeded yet.")}@else${Say.html("The last success was at {0}.", @`@template.time(poller.lastSuccessAt())`)}@endif</span>
                </p>
              @endif
              <details>
                <summary>${Say.text("Latest polls")}</summary>
                <ul>
                  @for(var poll : poller.polls())
                    <li>
                      @template.state(name = poll.error() == null ? "succeeded" : "failed")
                      <span class="muted">@template.time(poll.startedAt())</span>
                      <span>${poll.durationMillis() == null ? Words.count(poll.events(), "event") : Say.text("{0} in {1}||duration", Words.count(poll.events(), "event"), SourcesPage.took(poll))}</span>
                      <span>${Say.told(poll.error())}</span>
                    </li>
                  @endfor
                </ul>
              </details>
            </td></tr>
          @endif
        </tbody>
      @endfor
    </table>
  </div>
</section>

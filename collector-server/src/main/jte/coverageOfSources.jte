@import java.util.stream.Stream
@param dev.wakeline.collector.accounting.CoverageReport report
@if(report.silent().size() + report.gaps().size() > 0)
  <section class="panel" id="gaps">
    <header><h2>Silent hosts and gaps</h2></header>
    <div class="scroll">
      <table>
        <thead><tr><th>Host</th><th>Source</th><th>Gap</th><th>From</th><th class="figure">Events</th><th>Why</th></tr></thead>
        <tbody>
        @for(var in : Stream.concat(report.silent().stream(), report.gaps().stream()).toList())
          <tr>
            <td class="name"><a href="${SourcesPage.href(in.source()).toString()}">${in.host()}</a></td>
            <td class="tight">${in.type()}</td>
            <td class="tight">@template.state(in.gap().kind().lowerCase())</td>
            <td class="muted">@if(in.gap().from() == null)@template.known(null)@else@template.time(in.gap().from())@endif</td>
            <td class="figure">@template.known(ShownRun.number(in.gap().events()))</td>
            <td>${in.gap().reason()}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
<section class="panel" id="versions">
  <header><h2>Sources and their versions</h2><a class="aside" href="/sources">All sources</a></header>
  @if(report.versions().isEmpty())
    <p class="empty">No source was heard in this period.</p>
  @else
    @template.fleets(report.versions())
  @endif
</section>

@import java.util.stream.Stream
@param dev.wakeline.collector.accounting.CoverageReport report
@if(report.silent().size() + report.gaps().size() > 0)
  <section class="panel" id="gaps">
    <header><h2>${Say.text("Silent hosts and gaps")}</h2></header>
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Host")}</th><th>${Say.text("Source||collector")}</th><th>${Say.text("Gap")}</th><th>${Say.text("From||time")}</th><th class="figure">${Say.text("Events")}</th><th>${Say.text("Why")}</th></tr></thead>
        <tbody>
        @for(var in : Stream.concat(report.silent().stream(), report.gaps().stream()).toList())
          <tr>
            <td class="name"><a href="${SourcesPage.href(in.source()).toString()}">${in.host()}</a></td>
            <td class="tight">${in.type()}</td>
            <td class="tight">@template.state(in.gap().kind().lowerCase())</td>
            <td class="muted">@if(in.gap().from() == null)@template.known(null)@else@template.time(in.gap().from())@endif</td>
            <td class="figure">@template.known(ShownRun.number(in.gap().events()))</td>
            <td>${Say.told(in.gap().reason())}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
<section class="panel" id="versions">
  <header><h2>${Say.text("Sources and their versions")}</h2><a class="aside" href="/sources">${Say.text("All sources")}</a></header>
  @if(report.versions().isEmpty())
    <p class="empty">${Say.text("No source was heard in this period.")}</p>
  @else
    @template.fleets(report.versions())
  @endif
</section>

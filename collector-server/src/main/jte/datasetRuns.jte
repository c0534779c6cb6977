@import dev.wakeline.collector.runs.Side
@param DatasetPage page
<div class="stack">
  <section class="panel" id="writes">
    <header>
      <h2>Latest writes</h2>
      @if(page.holdsData())<a id="trend" href="${GrowthPage.href(page.dataset().urn(), page.dataset().dropped() ? page.dataset().incarnation() : null).toString()}">Trend</a>@endif
      <a id="upstream-changes" href="${page.timeline().toString()}">What changed upstream?</a>
      @if(!page.dataset().dropped())<a id="why-late" href="${WhyLatePage.href(page.dataset().urn(), null).toString()}">Is it late?</a>@endif
      @if(page.holdsData() && !page.dataset().dropped())<a href="${DeclarationPage.newScript().with("outputs", page.dataset().urn()).toString()}">Declare a writer</a>@endif
      @if(page.writes().next() != null)<a class="aside" href="${RunsPage.href(page.dataset(), Side.OUTPUT).toString()}">All writes</a>@endif
    </header>
    @if(page.writes().items().isEmpty())
      <p class="empty">No captured run has written it.</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>Started</th><th>Status</th><th>Change</th><th class="figure">Rows written</th><th>User</th><th class="figure">Took</th></tr></thead>
          <tbody>
          @for(var run : page.writes().items())
            @for(var output : run.outputsTo(page.dataset()))
              <tr>
                <td><a href="${run.href().toString()}" title="${run.summary()}">@template.time(run.facts().startedAt())</a></td>
                <td>@template.runState(run)</td>
                <td class="tight">${run.mode(output)} @template.partitions(output.partitions(), output.partitionCount())</td>
                <td class="figure">@template.rows(output)</td>
                <td class="tight">@template.known(run.facts().user())</td>
                <td class="figure">@template.took(run)</td>
              </tr>
            @endfor
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  <section class="panel" id="reads">
    <header>
      <h2>Latest reads</h2>
      @if(page.holdsData() && !page.dataset().dropped())<a id="rerun-plan" href="${RerunPage.href(page.dataset().urn(), null).toString()}">What to rerun after bad data</a>@endif
      @if(page.reads().next() != null)<a class="aside" href="${RunsPage.href(page.dataset(), Side.INPUT).toString()}">All reads</a>@endif
    </header>
    @if(page.reads().items().isEmpty())
      <p class="empty">No captured run has read it.</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>Started</th><th>Status</th><th>Output</th><th class="figure">Rows written</th><th>User</th></tr></thead>
          <tbody>
          @for(var run : page.reads().items())
            <tr>
              <td><a href="${run.href().toString()}" title="${run.summary()}">@template.time(run.facts().startedAt())</a></td>
              <td>@template.runState(run)</td>
              @template.outputCells(run)
              <td class="tight">@template.known(run.facts().user())</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>

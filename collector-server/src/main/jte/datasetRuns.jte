@import dev.wakeline.collector.runs.Side
@param DatasetPage page
<div class="stack">
  <section class="panel" id="writes">
    <header>
      <h2>${Say.text("Latest writes")}</h2>
      @if(page.holdsData())<a id="trend" href="${GrowthPage.href(page.dataset().urn(), page.dataset().dropped() ? page.dataset().incarnation() : null).toString()}">${Say.text("Trend")}</a>@endif
      @if(page.holdsData() && !page.dataset().dropped() && Visit.mayEdit())<a href="${DeclarationPage.newScript().with("outputs", page.dataset().urn()).toString()}">${Say.text("Declare a writer")}</a>@endif
      @if(page.writes().next() != null)<a class="aside" href="${RunsPage.href(page.dataset(), Side.OUTPUT).toString()}">${Say.text("All writes")}</a>@endif
    </header>
    @if(page.writes().items().isEmpty())
      <p class="empty">${Say.text("No captured run has written it.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("Started")}</th><th>${Say.text("Status")}</th><th>${Say.text("Change")}</th><th class="figure">${Say.text("Rows written")}</th><th>${Say.text("User")}</th><th class="figure">${Say.text("Took")}</th></tr></thead>
          <tbody>
          @for(var run : page.writes().items())
            @for(var output : run.outputsTo(page.dataset()))
              <tr>
                <td><a href="${run.href().toString()}" title="${run.summary()}">@template.time(run.facts().startedAt())</a></td>
                <td>@template.runState(run)</td>
                <td class="tight">${Say.told(run.mode(output))} @template.partitions(output.partitions(), output.partitionCount())</td>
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
      <h2>${Say.text("Latest reads")}</h2>
      @if(page.reads().next() != null)<a class="aside" href="${RunsPage.href(page.dataset(), Side.INPUT).toString()}">${Say.text("All reads")}</a>@endif
    </header>
    @if(page.reads().items().isEmpty())
      <p class="empty">${Say.text("No captured run has read it.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th>${Say.text("Started")}</th><th>${Say.text("Status")}</th><th>${Say.text("Output")}</th><th class="figure">${Say.text("Rows written")}</th><th>${Say.text("User")}</th></tr></thead>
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

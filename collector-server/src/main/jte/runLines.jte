@param java.util.List<dev.wakeline.collector.flows.RunLine> runs
<div class="scroll">
  <table>
    <thead><tr><th>${Say.text("Status")}</th><th>${Say.text("Run")}</th><th>${Say.text("Output")}</th><th>${Say.text("Started")}</th><th class="figure">${Say.text("Took")}</th></tr></thead>
    <tbody>
    @for(var run : runs)
      <tr>
        <td class="tight">@template.state(run.status())</td>
        <td class="name"><a href="${Href.run(run.id()).toString()}">${run.engine()} ${Words.excerpt(run.id(), 60)}</a></td>
        <td class="name"><div class="several">@for(var urn : run.outputs())<a href="${Href.dataset(urn).toString()}">${urn.label()}</a>@endfor</div></td>
        <td class="muted">@template.time(run.startedAt())</td>
        <td class="figure">@template.between(run.startedAt(), run.endedAt())</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

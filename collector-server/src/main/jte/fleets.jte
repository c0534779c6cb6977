@param java.util.List<dev.wakeline.collector.sources.Fleet> fleets
<div class="scroll">
  <table>
    <thead><tr><th>${Say.text("Source||collector")}</th><th>${Say.text("Cluster")}</th><th>${Say.text("Version")}</th><th>${Say.text("Engine")}</th><th class="figure">${Say.text("Hosts")}</th><th class="figure">${Say.text("Processes")}</th><th class="figure" title="${Say.text("The longest that the newest event of any of them took to arrive")}">${Say.text("Latest lag")}</th></tr></thead>
    <tbody>
    @for(var fleet : fleets)
      <tr>
        <td>${fleet.type()}</td><td>${fleet.cluster()}</td><td>${fleet.version()}</td><td>${fleet.engine()}</td>
        <td class="figure">${Words.number(fleet.hosts())}</td>
        <td class="figure">${Words.number(fleet.processes())}</td>
        <td class="figure">${Durations.inWords(fleet.lagMillis())}</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

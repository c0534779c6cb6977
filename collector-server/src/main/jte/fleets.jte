@param java.util.List<dev.wakeline.collector.sources.Fleet> fleets
<div class="scroll">
  <table>
    <thead><tr><th>Source</th><th>Cluster</th><th>Version</th><th>Engine</th><th class="figure">Hosts</th><th class="figure">Processes</th><th class="figure" title="The longest that the newest event of any of them took to arrive">Latest lag</th></tr></thead>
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

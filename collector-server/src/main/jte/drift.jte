@param dev.wakeline.collector.changes.Drift drift
@if(!drift.latest().isEmpty())
  <section class="panel" id="drift">
    <header><h2>Metastore drift</h2><span class="aside muted">what the inventory found, against what was reported</span></header>
    <div class="scroll tall" tabindex="0" role="group" aria-label="Metastore drift">
      <table>
        <thead><tr><th>Table</th><th>Found</th><th>What</th></tr></thead>
        <tbody>
        @for(var change : drift.latest())
          <tr>
            <td class="name"><a href="${Href.dataset(change.urn()).toString()}">${change.urn().label()}</a></td>
            <td class="muted tight">@template.time(change.time())</td>
            <td><a href="/change?id=${change.id()}">${change.summary()}</a></td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif

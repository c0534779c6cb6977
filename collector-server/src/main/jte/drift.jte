@param dev.wakeline.collector.changes.Drift drift
@if(!drift.latest().isEmpty())
  <section class="panel" id="drift">
    <header><h2>${Say.text("Metastore drift")}</h2><span class="aside muted">${Say.text("what the inventory found, against what was reported")}</span></header>
    <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Metastore drift")}">
      <table>
        <thead><tr><th>${Say.text("Table")}</th><th>${Say.text("Found")}</th><th>${Say.text("Change")}</th></tr></thead>
        <tbody>
        @for(var change : drift.latest())
          <tr>
            <td class="name"><a href="${Href.dataset(change.urn()).toString()}">${change.urn().label()}</a></td>
            <td class="muted tight">@template.time(change.time())</td>
            <td><a href="/change?id=${change.id()}">${Say.told(change.summary())}</a></td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif

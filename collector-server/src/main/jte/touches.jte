@param String id
@param String heading
@param java.util.List<dev.wakeline.collector.flows.Touches.Touch> touches
@param java.util.List<dev.wakeline.collector.identity.Urn> declared
<section class="panel" id="${id}">
  <header><h2>${heading}</h2></header>
  @if(touches.isEmpty() && declared.isEmpty())
    <p class="empty">${Say.text("None has been captured.")}</p>
  @else
    <div class="scroll tall" tabindex="0">
      <table>
        <thead><tr><th>${Say.text("Dataset")}</th><th class="figure">${Say.text("Last run")}</th></tr></thead>
        <tbody>
        @for(var touch : touches)
          <tr>
            <td class="name">
              <a href="${Href.dataset(touch.urn(), touch.incarnation(), touch.dropped()).toString()}">${touch.urn().label()}</a>
              @if(touch.attempted())<span class="tag warn" title="${Say.text("No run that used it has succeeded")}">${Say.text("attempted")}</span>@endif
              @if(touch.dropped())<span class="tag">${Say.text("dropped")}</span>@endif
            </td>
            <td class="figure"><a href="${Href.run(touch.runId()).toString()}">@template.time(touch.lastAt())</a></td>
          </tr>
        @endfor
        @for(var urn : declared)
          <tr><td class="name"><a href="${Href.dataset(urn).toString()}">${urn.label()}</a></td><td class="figure"><span class="tag">${Say.text("declared")}</span></td></tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

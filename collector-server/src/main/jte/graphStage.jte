@import dev.wakeline.collector.lineage.EdgeState
<div class="graph-frame scripted">
  <div class="graph-stage" id="graph" tabindex="0" role="group" aria-label="${Say.text("The lineage graph")}" aria-describedby="graph-keys">
    <div class="graph-world">
      <svg class="graph-arrows" aria-hidden="true"></svg>
      <div class="graph-cards"></div>
      <div class="graph-jobs"></div>
    </div>
  </div>
  <div class="graph-notices">
    <div id="graph-tracing" hidden>
      <strong id="graph-traced"></strong>
      <button class="plain" data-act="show-hops">${Say.text("Expressions and filters")} ↓</button>
      <button class="plain" data-act="stop-tracing" aria-label="${Say.text("Stop tracing")}" title="${Say.text("Stop tracing")}">✕</button>
    </div>
    <p class="bad" id="graph-trouble" role="alert" hidden></p>
    <p id="graph-cut" hidden>${Say.text("The graph is cut at its limit. The counts on the cards open the rest.")}</p>
    <p id="graph-empty" hidden>${Say.text("No edge matches. One appears when a captured run reads one dataset and writes another.")}</p>
  </div>
  <aside class="graph-side" id="graph-side" tabindex="-1" aria-label="${Say.text("Details")}" hidden>
    <button class="plain" data-act="close" aria-label="${Say.text("Close")}">✕</button>
    <div></div>
  </aside>
</div>
<div class="graph-bar scripted">
  <span id="graph-summary" role="status"></span>
  @for(var state : EdgeState.values())<span class="graph-key ${state.lowerCase()}" data-state="${state.lowerCase()}" hidden>${Say.told(state.inWords())}</span>@endfor
  <span id="graph-cost"></span>
  <span class="aside" id="graph-keys">${Say.text("Drag or use the arrow keys to move. Ctrl + wheel, + and − zoom; 0 fits.")}</span>
  <button data-act="zoom-out" aria-label="${Say.text("Zoom out")}">−</button>
  <button data-act="zoom-in" aria-label="${Say.text("Zoom in")}">+</button>
  <button data-act="fit">${Say.text("Fit")}</button>
</div>

@param Drawing drawing
@param String label
@if(drawing.fits())
  <div class="drawing">
    <div id="graph" role="img" aria-label="${label}" data-drawing="${drawing.json()}"></div>
    <div class="drawing-bar">
      @for(var state : drawing.states())<span class="key ${state.lowerCase()}">${state.inWords()}</span>@endfor
      <span id="graph-hint"></span>
      <button id="zoom-out" aria-label="Zoom out">−</button>
      <button id="zoom-in" aria-label="Zoom in">+</button>
      <button id="zoom-fit">Fit</button>
    </div>
  </div>
  <script defer src="/assets/cytoscape.min.js"></script>
  <script defer src="/assets/dagre.min.js"></script>
  <script type="module" src="/assets/lineage.js"></script>
@else
  <p class="note">This is too much to draw, so it is only listed.</p>
@endif

@param LineagePanel lineage
!{var controls = lineage.controls();}
<section class="panel lineage ${lineage.isFullPage() ? "full" : "compact"}" id="lineage" data-max-sides="${WalkControls.MAX_SIDES}">
  <header>
    @if(lineage.isFullPage())
      @template.lineageViews(controls, false)
    @else
      <h2>${Say.text("Lineage")}</h2>
    @endif
    @template.walkControls(controls, false)
    <div class="lineage-actions aside">
      @if(lineage.isFullPage())
        <button class="scripted" data-act="pick-column">${Say.text("Trace a column")}</button>
        <details class="lineage-export">
          <summary>${Say.text("Export")}</summary>
          <div>
            <a data-same-graph download href="${controls.stateAt(LineagePages.EXPORT).toString()}">${Say.text("Edges as CSV")}</a>
            <button class="scripted" data-act="save-svg">${Say.text("Picture as SVG")}</button>
            <button class="scripted" data-act="save-png">${Say.text("Picture as PNG")}</button>
          </div>
        </details>
      @else
        <a data-same-graph href="${controls.stateAt(LineagePages.PATH).with("view", "list").toString()}">${Say.text("List")}</a>
        <a data-same-graph href="${controls.stateAt(LineagePages.PATH).toString()}">${Say.text("Full size")}</a>
      @endif
    </div>
  </header>
  @template.graphStage()
  <noscript>@template.edgeList(lineage)</noscript>
  @template.drawing(lineage)
  @template.graphWords()
  <script type="module" src="/assets/lineage/main.js"></script>
</section>

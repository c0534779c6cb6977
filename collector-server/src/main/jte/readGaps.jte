@param dev.wakeline.collector.unused.ReadCoverage coverage
@param Href page
@if(coverage.gapCount() > 0)
  <p class="note warn read-gaps">Reads may have been missed in the cluster ${coverage.cluster()}, so nothing there is called unused:
    ${coverage.gaps().get(0).inWords()}
    <a href="${UnusedPage.inWindowOf(page, CapturePage.PATH).toString()}">See ${coverage.gapCount() == 1 ? "the gap" : "the " + Words.count(coverage.gapCount(), "gap")}</a>
    @template.nextSteps(coverage)</p>
@endif

@param dev.wakeline.collector.unused.ReadCoverage coverage
@param Href page
@if(coverage.gapCount() > 0)
  <p class="note warn read-gaps">${Say.text("Reads may have been missed in the cluster {0}, so nothing there is called unused:", coverage.cluster())}
    ${Say.told(coverage.gaps().get(0).inWords())}
    <a href="${UnusedPage.inWindowOf(page, CapturePage.PATH).toString()}">${coverage.gapCount() == 1 ? Say.text("See the gap") : Say.text("See the {0} gaps", Words.number(coverage.gapCount()))}</a>
    @template.nextSteps(coverage)</p>
@endif

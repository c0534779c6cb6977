@param DatasetPage page
!{var dataset = page.dataset();}
<dl class="properties">
  <div><dt>${Say.text("Owner")}</dt><dd>@template.owner(dataset)</dd></div>
  @template.domainFacts(dataset)
  @if(page.holdsData() && dataset.lastWrite() != null)
    !{var write = dataset.lastWrite();}
    <div>
      <dt>${Say.text("Last write")}</dt>
      <dd>
        <a href="${Href.run(write.runId()).toString()}">@template.time(write.endedAt())</a>
        @if(write.rows() != null)<span class="aside-note">${Words.count(write.rows(), "row")}</span>@endif
      </dd>
    </div>
  @endif
  @if(page.holdsData() && !dataset.dropped())
    <div>
      <dt>${Say.text("Rows")}</dt>
      <dd>
        @if(dataset.rows() != null)
          <strong>${Words.number(dataset.rows())}</strong>
          <span class="aside-note">${Say.html("as of {0}", @`@template.time(dataset.rowsAt())`)}</span>
        @elseif(dataset.size() != null)
          @template.known(null) <span class="aside-note">${Say.told(dataset.size().rowsUnknown())}</span>
        @else
          <span class="unknown" title="${Say.text("It has not been measured, and its last write did not replace all of it")}">${Say.text("unknown")}</span>
        @endif
      </dd>
    </div>
  @endif
  @if(!page.partitionKey().isEmpty())
    <div id="partition-key"><dt>${Say.text("Partitioned by")}</dt><dd><code>${String.join(", ", page.partitionKey())}</code></dd></div>
  @endif
  @if(!dataset.dropped())@template.sizeFacts(dataset)@endif
  @if(!page.isReport() && !dataset.dropped())
    <div>
      <dt>${Say.text("Last read")}</dt>
      <dd><a id="use" href="${Href.to(TableUsePage.PATH).with("urn", dataset.urn()).toString()}" title="${Say.text("Whether it and its columns are used")}">@if(page.lastRead() == null)${Say.text("none seen")}@else${Say.html("{0} by {1}||a read", @`@template.day(page.lastRead().at())`, page.lastRead().reader())}@endif</a></dd>
    </div>
  @endif
  <div>
    <dt>${page.cost().label()}</dt>
    <dd><a id="cost" href="${TableCostPage.href(dataset.urn(), dataset.dropped() ? dataset.incarnation() : null).toString()}">${page.cost().cost()}</a></dd>
  </div>
</dl>
@template.datasetOrigin(page)

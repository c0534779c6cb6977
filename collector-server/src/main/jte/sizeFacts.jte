@import dev.wakeline.collector.catalog.DatasetView
@param DatasetView dataset
!{var size = dataset.size();}
@if(dataset.watermark() != null)
  <div id="watermark"><dt>${Say.text("Newest partition")}</dt><dd><code>${dataset.watermark()}</code></dd></div>
@endif
@if(size != null)
  <div id="size">
    <dt>${Say.text("Size")}</dt>
    <dd>
      @if(size.bytes() == null)
        @template.known(null)
      @else
        <strong>${Words.size(size.bytes())}</strong>
        <span class="aside-note">${size.partitions() == null ? Say.text("in {0}||files", Words.count(size.files(), "file")) : Say.text("in {0}, {1}", Words.count(size.files(), "file"), Words.count(size.partitions(), "partition"))}</span>
      @endif
      @if(size.outdated())<span class="tag" title="${Say.text("It will be measured again soon")}">${Say.text("changed since")}</span>@endif
    </dd>
  </div>
  @if(size.modifiedAt() != null)
    <div><dt>${Say.text("Files updated")}</dt><dd>@template.time(size.modifiedAt())</dd></div>
  @endif
  @if(size.strayFolders() > 0)
    <div id="strays">
      <dt>${Say.text("Not in the metastore")}</dt>
      <dd title="${Say.text("They take up room, and no query sees their rows")}">${Words.count(size.strayFolders(), "partition folder")}</dd>
    </div>
  @endif
  @if(size.failure() != null)
    <div id="unmeasured"><dt>${Say.text("Last measurement")}</dt><dd><span class="tag bad">${Say.text("failed")}</span> ${Say.told(size.failure())}</dd></div>
  @endif
@endif

@import dev.wakeline.collector.catalog.DatasetView
@param DatasetView dataset
!{var size = dataset.size();}
@if(size != null)
  <div id="size">
    <dt>Size</dt>
    <dd>
      @if(size.bytes() == null)
        @template.known(null)
      @else
        <strong>${Words.size(size.bytes())}</strong>
        <span class="muted">in ${Words.count(size.files(), "file")}@if(size.partitions() != null), ${Words.count(size.partitions(), "partition")}@endif</span>
      @endif
      @if(size.outdated())<span class="tag" title="It will be measured again soon">changed since</span>@endif
    </dd>
  </div>
  @if(size.modifiedAt() != null)
    <div><dt>Files updated</dt><dd>@template.time(size.modifiedAt())</dd></div>
  @endif
  @if(size.strayFolders() > 0)
    <div id="strays">
      <dt>Not in the metastore</dt>
      <dd title="They take up room, and no query sees their rows">${Words.count(size.strayFolders(), "partition folder")}</dd>
    </div>
  @endif
  @if(size.failure() != null)
    <div id="unmeasured"><dt>Last measurement</dt><dd><span class="tag bad">failed</span> ${size.failure()}</dd></div>
  @endif
@endif
@if(dataset.watermark() != null)
  <div id="watermark"><dt>Newest partition</dt><dd><code>${dataset.watermark()}</code></dd></div>
@endif

@param DatasetPage page
!{var dataset = page.dataset();}
<dl class="facts">
  @if(page.holdsData() && !dataset.dropped())
    <div>
      <dt>Rows</dt>
      <dd>
        @if(dataset.rows() != null)
          <strong>${Words.number(dataset.rows())}</strong>
          <span class="muted">as of @template.time(dataset.rowsAt())</span>
        @elseif(dataset.size() != null)
          <span class="unknown">unknown</span><span class="muted">: ${dataset.size().rowsUnknown()}</span>
        @else
          <span class="unknown" title="It has not been measured, and its last write did not replace all of it">unknown</span>
        @endif
      </dd>
    </div>
  @endif
  @if(!dataset.dropped())@template.sizeFacts(dataset)@endif
  @if(page.holdsData() && dataset.lastWrite() != null)
    !{var write = dataset.lastWrite();}
    <div>
      <dt>Last write</dt>
      <dd>
        @if(write.rows() != null)<strong>${Words.count(write.rows(), "row")}</strong>@endif
        <a class="muted" href="${Href.run(write.runId()).toString()}">@template.time(write.endedAt())</a>
      </dd>
    </div>
  @endif
  <div>
    <dt>${page.cost().label()}</dt>
    <dd><a id="cost" href="${TableCostPage.href(dataset.urn(), dataset.dropped() ? dataset.incarnation() : null).toString()}">${page.cost().cost()}</a></dd>
  </div>
  @if(!page.isReport() && !dataset.dropped())
    <div>
      <dt>Last read</dt>
      <dd><a id="use" href="${Href.to(TableUsePage.PATH).with("urn", dataset.urn()).toString()}" title="Whether it and its columns are used">@if(page.lastRead() == null)none seen@else@template.day(page.lastRead().at()) by ${page.lastRead().reader()}@endif</a></dd>
    </div>
  @endif
  !{var system = dev.wakeline.collector.systems.SystemId.of(dataset.urn()).orElse(null);}
  @if(system != null)
    <div><dt>${system.isCluster() ? "Cluster" : "Server"}</dt><dd><a id="system" href="${SystemPage.href(system).toString()}">${system.name()}</a></dd></div>
  @endif
  <div>
    <dt>Owner</dt>
    <dd>@template.owner(dataset)</dd>
  </div>
  @if(dataset.urn().isTable())
    @if(page.holdsData())
      @template.fact("Format", dataset.format())
      @if(dataset.shards() == 0)@template.fact(label = "Location", value = dataset.location() == null ? null : dataset.location().toString())@endif
    @endif
    <div><dt>Created</dt><dd>@if(dataset.createdAt() == null)@template.known(null)@else@template.time(dataset.createdAt())@endif</dd></div>
  @else
    @if(dataset.format() != null)@template.fact("Format", dataset.format())@endif
    @if(dataset.label() != null)@template.fact("Label", dataset.label())@endif
    @if(dataset.createdAt() != null)<div><dt>Created</dt><dd>@template.time(dataset.createdAt())</dd></div>@endif
  @endif
  @if(dataset.droppedAt() != null)
    <div><dt>Dropped</dt><dd>@template.time(dataset.droppedAt())</dd></div>
  @endif
  @if(!dataset.formerNames().isEmpty())
    <div><dt>Former names</dt><dd class="several">@for(var name : dataset.formerNames())<span>${name.name()}</span> @endfor</dd></div>
  @endif
  @if(!dataset.otherAddresses().isEmpty())
    <div><dt>Other addresses</dt><dd class="several">@for(var name : dataset.otherAddresses())<span>${name.toString()}</span> @endfor</dd></div>
  @endif
  @if(!dataset.sharesLocationWith().isEmpty())
    <div><dt>Shares its location with</dt><dd class="several">@for(var other : dataset.sharesLocationWith())<a href="${Href.dataset(other).toString()}">${other.name()}</a> @endfor</dd></div>
  @endif
  @if(!page.otherIncarnations().isEmpty())
    <div>
      <dt>Other tables of this name</dt>
      <dd class="several">
        @for(var other : page.otherIncarnations())
          <a href="${Href.dataset(other.urn(), other.incarnation()).toString()}">#${other.incarnation()} (${other.dropped() ? "dropped" : "current"})</a>
        @endfor
      </dd>
    </div>
  @endif
</dl>

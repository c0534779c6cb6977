@param DatasetPage page
!{var dataset = page.dataset();}
<dl class="properties ruled">
  !{var system = dev.wakeline.collector.systems.SystemId.of(dataset.urn()).orElse(null);}
  @if(system != null)
    <div><dt>${system.isCluster() ? Say.text("Cluster") : Say.text("Server")}</dt><dd><a id="system" href="${SystemPage.href(system).toString()}">${system.name()}</a></dd></div>
  @endif
  @if(dataset.urn().isTable())
    @if(page.holdsData())
      @template.fact(Say.text("Format"), dataset.format())
      @if(dataset.shards() == 0)@template.fact(label = Say.text("Location"), value = dataset.location() == null ? null : dataset.location().toString())@endif
    @endif
    <div><dt>${Say.text("Created")}</dt><dd>@if(dataset.createdAt() == null)@template.known(null)@else@template.time(dataset.createdAt())@endif</dd></div>
  @else
    @if(dataset.format() != null)@template.fact(Say.text("Format"), dataset.format())@endif
    @if(dataset.label() != null)@template.fact(Say.text("Label"), dataset.label())@endif
    @if(dataset.createdAt() != null)<div><dt>${Say.text("Created")}</dt><dd>@template.time(dataset.createdAt())</dd></div>@endif
  @endif
  @if(dataset.droppedAt() != null)
    <div><dt>${Say.text("Dropped||when")}</dt><dd>@template.time(dataset.droppedAt())</dd></div>
  @endif
  @if(!dataset.formerNames().isEmpty())
    <div><dt>${Say.text("Former names")}</dt><dd class="several">@for(var name : dataset.formerNames())<span>${name.name()}</span> @endfor</dd></div>
  @endif
  @if(!dataset.otherAddresses().isEmpty())
    <div><dt>${Say.text("Other addresses")}</dt><dd class="several">@for(var name : dataset.otherAddresses())<span>${name.toString()}</span> @endfor</dd></div>
  @endif
  @if(!dataset.sharesLocationWith().isEmpty())
    <div><dt>${Say.text("Shares its location with")}</dt><dd class="several">@for(var other : dataset.sharesLocationWith())<a href="${Href.dataset(other).toString()}">${other.name()}</a> @endfor</dd></div>
  @endif
  @if(!page.otherIncarnations().isEmpty())
    <div>
      <dt>${Say.text("Other tables of this name")}</dt>
      <dd class="several">
        @for(var other : page.otherIncarnations())
          <a href="${Href.dataset(other.urn(), other.incarnation()).toString()}">${other.dropped() ? Say.text("#{0} (dropped)", other.incarnation()) : Say.text("#{0} (current)", other.incarnation())}</a>
        @endfor
      </dd>
    </div>
  @endif
</dl>

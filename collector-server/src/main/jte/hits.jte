@import dev.wakeline.collector.search.Excerpt
@import dev.wakeline.collector.search.Hit
@import java.util.List
@param List<ShownHit> hits
@param List<String> words
!{boolean withDomains = hits.stream().anyMatch(hit -> hit.dataset() != null && hit.dataset().domain() != null);}
<table class="hits">
  <thead>
    <tr>
      <th>${Say.text("Name")}</th>
      @if(withDomains)<th class="wide-only">${Say.text("Domain")}</th>@endif
      <th class="wide-only">${Say.text("Owner")}</th>
      <th class="wide-only">${Say.text("Data updated")}</th>
      <th class="figure">${Say.text("Reads, {0} days", Hit.READ_DAYS)}</th>
    </tr>
  </thead>
  <tbody>
  @for(var hit : hits)
    !{var dataset = hit.dataset();}
    <tr>
      <td class="name">
        <div class="line">
          <a class="found" href="${hit.href().toString()}">@template.marked(hit.name())</a>
          <span class="${dataset == null ? "tag accent" : "muted small"}">${Say.told(hit.type())}</span>
          @if(!hit.system().isEmpty())<span class="muted small">${hit.system()}</span>@endif
          @if(hit.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
          @for(String tag : dataset == null ? List.<String>of() : dataset.tags())
            <a class="tag" href="${Href.to("/").with("tag", tag).toString()}">@template.marked(Excerpt.whole(tag, words))</a>
          @endfor
        </div>
        @for(var said : hit.about())<div>@template.marked(said)</div>@endfor
        @for(var column : hit.columns())
          <div class="why">
            <a href="${column.href()}"><span class="unseen">${Say.text("Column")} </span><code>@template.marked(column.name())</code></a>
            @for(var said : column.about())<span>@template.marked(said)</span> @endfor
          </div>
        @endfor
      </td>
      @if(withDomains)
        <td class="tight wide-only">@if(dataset != null && dataset.domain() != null)<a href="${DomainPage.href(dataset.domain()).toString()}">${dataset.domain()}</a>@elseif(dataset != null)@template.none(Say.text("In no domain"))@endif</td>
      @endif
      <td class="tight wide-only">@if(hit.owner() != null)${hit.owner()}@elseif(dataset != null)@template.none(Say.text("No owner is known"))@endif</td>
      @if(dataset == null)
        <td class="wide-only"></td><td></td>
      @else
        <td class="tight muted wide-only">@if(dataset.updatedAt() == null)@template.none(Say.text("No write has been seen"))@else@template.time(dataset.updatedAt())@endif</td>
        <td class="${dataset.reads() == 0 ? "figure muted" : "figure"}">${Words.number(dataset.reads())}</td>
      @endif
    </tr>
  @endfor
  </tbody>
</table>

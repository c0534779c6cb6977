@param Suggestions page
@if(page.shortcut() != null)
  <a role="option" tabindex="-1" href="${SearchPage.href(page.shortcut()).toString()}">
    <span class="line"><strong>${Say.text("Go to {0}", page.shortcut().id())}</strong></span>
  </a>
@endif
@for(var hit : page.hits())
  <a role="option" tabindex="-1" href="${hit.href().toString()}">
    <span class="line"><strong>@template.marked(hit.name())</strong> <span class="muted small">${hit.system()}</span> <span class="sort">${Say.told(hit.type())}</span></span>
    @if(hit.matchesOnlyByColumns())
      !{var column = hit.columns().get(0);}
      <span class="why"><code>@template.marked(column.name())</code> @for(var said : column.about())<span>@template.marked(said)</span> @endfor</span>
    @elseif(!hit.about().isEmpty())
      <span class="why">@template.marked(hit.about().get(0))</span>
    @endif
  </a>
@endfor
@if(page.shortcut() == null || !page.hits().isEmpty())
  <a class="all" role="option" tabindex="-1" href="${page.results().toString()}">${page.hits().isEmpty() ? Say.text("Nothing matches “{0}”", page.typed()) : Say.text("All results for “{0}”", page.typed())}</a>
@endif

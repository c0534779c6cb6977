@param LineagePage page
!{var controls = page.controls();}
!{var root = controls.root();}
@template.layout(title = Say.text("Lineage of {0}", root.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${root.urn().name()}</h1>
  @if(root.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
  <a class="muted" href="${Href.dataset(root.urn(), root.incarnation(), root.dropped()).toString()}"><code>${root.urn().toString()}</code></a>
</header>
@if(page.graph() != null)
  @template.lineage(page.graph())
@else
  <section class="panel lineage" id="lineage">
    <header>
      @template.lineageViews(controls, true)
      @template.walkControls(controls, true)
      <a class="aside" download href="${controls.stateAt(LineagePages.EXPORT).toString()}">${Say.text("Export CSV")}</a>
    </header>
    @if(page.trace() != null)@template.columnTrace(page.trace())@endif
    @for(var list : page.lists())@template.lineageList(list)@endfor
  </section>
@endif
`)

@import dev.wakeline.collector.access.Requests.Scope
@param RequestsPage page
@template.layout(title = Say.text("Access requests"), status = page.status(), content = @`
  <header class="heading">
    <h1><a href="${RequestsPage.PATH}">${Say.text("Access requests")}</a></h1>
    <span class="aside controls">
      @if(page.isApprover())<a href="${RequestsPage.href(Scope.DECIDED).toString()}">${RequestsPage.titleOf(Scope.DECIDED)}</a>@endif
      @if(Visit.mayAdminister())<a href="${RequestsPage.href(Scope.ALL).toString()}">${RequestsPage.titleOf(Scope.ALL)}</a>@endif
    </span>
  </header>
  <div class="stack">
    @for(var part : page.parts())
      <section class="panel" id="${part.id()}">
        <header><h2>${part.title()}</h2></header>
        @if(part.items().isEmpty())<p class="empty">${part.whenEmpty()}</p>@else@template.requestRows(part.items())@endif
        @template.pager(part.pager())
      </section>
    @endfor
  </div>
`)

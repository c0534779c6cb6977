@import dev.wakeline.collector.search.Facet
@import dev.wakeline.collector.search.Shortcuts
@param SearchPage page
!{String heading = !page.typed().isEmpty() ? Say.text("Results for “{0}”", page.typed()) : page.query().isBlank() ? Say.text("All datasets") : Say.text("Results");}
@template.layout(title = heading, words = page.typed(), status = page.status(), content = @`
<header class="heading">
  <h1>${heading}</h1>
</header>
@if(page.indexing())@template.indexing()@endif
@if(page.shortcut() != null)
  <p class="note">${Say.html("This is also the id of <a href='{0}'>a scheduler's execution</a>.", SearchPage.href(page.shortcut()))}</p>
@endif
@if(page.catalogIsEmpty())
  @template.howToFill(Say.text("The catalog is empty"))
@else
  <div class="finder results">
    <section class="panel" id="tables" aria-label="${Say.text("Results")}">
      <header>
        <nav class="kinds" aria-label="${Say.text("Kinds")}">
          <a href="${page.of(null).toString()}" aria-current="${page.isChosen(null) ? "true" : null}">${Say.text("All")}</a>
          @for(var kind : page.kinds())
            <a href="${page.of(kind).toString()}" aria-current="${page.isChosen(kind) ? "true" : null}">${SearchPage.nameOf(kind)}</a>
          @endfor
        </nav>
      </header>
      @if(!page.found().nothing())
        @if(!page.found().moreOf().isEmpty())
          <p class="more-kinds muted small">
            ${Say.text("Only the best few are listed here. See all:")}
            @for(var kind : page.found().moreOf())<a href="${page.of(kind).toString()}">${SearchPage.nameOf(kind)}</a> @endfor
          </p>
        @endif
        @template.hits(page.hits(), page.query().words())
      @elseif(!page.query().filters().isEmpty())
        <p class="empty">${Say.html("Nothing matches with these filters. <a href='{0}'>Search without them</a>.", page.unfiltered())}</p>
      @elseif(Shortcuts.whyUnknown(page.typed()).isPresent())
        <p class="empty">${Say.told(Shortcuts.whyUnknown(page.typed()).orElseThrow())}</p>
      @else
        <p class="empty">${Say.html("Nothing matches. Every word must occur in a name, a comment, a column or a description. Try fewer or shorter words, or <a href='{0}'>browse the catalog</a>.", BrowsePage.PATH)}</p>
      @endif
      @template.pager(page.pager())
    </section>
    <form class="panel filters" action="/" aria-label="${Say.text("Filters")}">
      <input type="hidden" name="q" value="${page.typed()}">
      @if(page.query().kind().isPresent())<input type="hidden" name="kind" value="${page.query().kind().orElseThrow().lowerCase()}">@endif
      @if(page.hasDomains())@template.searchFilter(page, Facet.DOMAIN, Say.text("Domain"))@endif
      @template.searchFilter(page, Facet.PLATFORM, Say.text("Platform"))
      @template.searchFilter(page, Facet.SYSTEM, Say.text("Cluster or server"))
      @template.searchFilter(page, Facet.DATABASE, Say.text("Database"))
      @template.searchFilter(page, Facet.OWNER, Say.text("Owner"))
      @template.searchFilter(page, Facet.TAG, Say.text("Tag"))
      <div class="controls">
        <label><input type="checkbox" name="dropped" value="true" checked="${page.query().includeDropped()}"> ${Say.text("Include dropped")}</label>
        <button class="aside">${Say.text("Filter||verb")}</button>
      </div>
    </form>
  </div>
@endif
`)

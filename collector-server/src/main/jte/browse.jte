@import dev.wakeline.collector.search.Position
@import java.util.List
@param BrowsePage page
!{var here = page.here();}
@template.layout(title = here.depth() == 0 ? Say.text("Browse") : BrowsePage.nameOf(here), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Browse")}</h1>
  @template.viewSwitch(BrowsePage.PATH)
</header>
@if(page.indexing())@template.indexing()@endif
@if(page.tree().isEmpty())
  @template.howToFill(Say.text("The catalog is empty"))
@else
  <div class="finder">
    <div class="panel tree" role="tree" aria-label="${Say.text("Platforms, systems and databases")}">
      @for(var node : page.tree())
        !{boolean current = node.position().equals(here);}
        <a role="treeitem" href="${node.href().toString()}" aria-level="${node.position().depth()}" aria-expanded="${node.isLeaf() ? null : String.valueOf(node.position().leadsTo(here))}" aria-current="${current ? "page" : null}"><span>${node.name()}</span> <span class="figure">${Words.number(node.datasets())}</span></a>
      @endfor
    </div>
    <section class="panel" id="listing">
      <header>
        <h2 class="trail">
          @for(var above : page.ancestors())<a href="${BrowsePage.hrefOf(BrowsePage.PATH, above).toString()}">${BrowsePage.nameOf(above)}</a> <span aria-hidden="true">›</span> @endfor
          ${BrowsePage.nameOf(here)}
        </h2>
        <span class="muted">${Words.count(page.listing().datasets(), "dataset")}</span>
        <form class="aside controls" action="/">
          @for(int level = 0; level < here.depth(); level++)
            <input type="hidden" name="${Position.LEVELS.get(level).parameter()}" value="${here.names().get(level)}">
          @endfor
          <input type="search" name="q" size="24" aria-label="${Say.text("Search in here")}" placeholder="${Say.text("Search in here")}">
        </form>
      </header>
      @if(!page.listing().items().isEmpty())
        @template.hits(page.hits(), List.of())
      @elseif(!page.children().isEmpty())
        <table>
          <thead>
            <tr>
              <th>${here.depth() == 0 ? Say.text("Platform") : here.depth() == 1 ? Say.text("Cluster or server") : Say.text("Database or folder")}</th>
              <th class="figure">${Say.text("Datasets")}</th>
            </tr>
          </thead>
          <tbody>
          @for(var child : page.children())
            <tr><td class="name"><a href="${child.href().toString()}">${child.name()}</a></td><td class="figure">${Words.number(child.datasets())}</td></tr>
          @endfor
          </tbody>
        </table>
      @endif
      @template.pager(page.pager())
    </section>
  </div>
  <script type="module" src="/assets/tree.js"></script>
@endif
`)

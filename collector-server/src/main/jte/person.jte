@import java.util.List
@import java.util.Objects
@param PeoplePages.One page
!{var held = page.holdings();}
@template.layout(title = held.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${held.name()}</h1>
  @if(Boolean.TRUE.equals(held.disabled()))<span class="tag warn">${Say.text("disabled||user")}</span>@endif
  @if(page.mayHandOver())<a class="action aside" href="${Href.to(HandoverPage.PATH).with("from", held.name()).toString()}">${Say.text("Hand over")}</a>@endif
  <p class="subtitle">
    <a href="${Href.to("/").with("owner", held.name()).toString()}">${Say.text("Search their tables")}</a> ·
    <a href="${Href.to(CommentsPage.PATH).with("owner", held.name()).toString()}">${Say.text("Missing comments")}</a> ·
    <a href="${Href.to("/requests").with("user", held.name()).toString()}">${Say.text("Their access requests")}</a>
    @if(held.disabled() != null) · <a href="${UserPages.href(held.name()).toString()}">${Say.text("Their account")}</a>@endif
  </p>
</header>
<div class="split with-aside">
  <section class="panel" id="tables">
    <header><h2>${Say.text("Tables")}</h2><span class="muted">${Words.count(held.tables(), "dataset")}</span></header>
    @if(held.items().isEmpty())
      <p class="empty">${Say.text("No table has this owner.")}</p>
    @else
      @template.hits(page.hits(), List.of())
      @template.pager(page.pager())
    @endif
  </section>
  <div class="stack">
    @template.holdingLists(held.domains(), held.metrics(), held.declarations(), Objects.requireNonNullElse(held.subscriptions(), List.of()))
    @template.heldFlows(held.flows(), Say.text("owned or scheduled"))
  </div>
</div>
`)

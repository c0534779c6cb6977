@param AccessPage.Whole whole
!{var page = whole.page();}
!{var urn = page.table().urn();}
@template.layout(title = Say.text("Access to {0}", urn.label()), status = page.status(), content = @`
  <header class="heading">
    <h1>${Say.text("Access to {0}", urn.label())}</h1>
    @if(Visit.mayAdminister())<a class="action aside" href="${page.history().toString()}">${Say.text("Who read or changed it")}</a>@endif
  </header>
  <div class="split with-aside">
    <div class="stack">
      @template.accessHolders(whole.holders())
      @if(!page.requests().items().isEmpty())
        <section class="panel" id="requests">
          <header>
            <h2>${Say.text("Access requests")}</h2>
            @if(page.requests().next() != null)<a class="aside" href="${Href.to(RequestsPage.PATH).with("urn", urn).toString()}">${Say.text("All")}</a>@endif
          </header>
          @template.requestRows(page.requests().items(), false)
        </section>
      @endif
    </div>
    @template.accessForm(page, whole.form())
  </div>
`)

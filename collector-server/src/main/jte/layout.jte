@import dev.wakeline.collector.projection.Status
@import gg.jte.Content
@param String title
@param String words = ""
@param Status status = null
@param Content content
!{var dataset = DatasetTabs.ofThisVisit().orElse(null);}
!{var site = Sections.ofThisVisit(dataset != null);}
@template.document(title = title, body = @`
<a class="skip" href="#main">${Say.text("Skip to the content")}</a>
<header class="frame">
  <div class="top">
    <a class="brand" href="/"><img src="/assets/logo.svg" alt="" width="22" height="22">Wakeline</a>
    <nav class="sections" aria-label="${Say.text("Sections")}">@template.tabLinks(site.sections())</nav>
    @template.searchBox(words)
    @template.personMenu()
  </div>
  @if(dataset != null)
    <nav class="places" aria-label="${Say.text("Pages of this dataset")}">
      <span class="subject" title="${dataset.urn().toString()}">${dataset.urn().label()}</span>
      @template.tabLinks(dataset.tabs())
    </nav>
  @elseif(!site.pages().isEmpty())
    <nav class="places" aria-label="${Say.text("Pages of this section")}">@template.tabLinks(site.pages())</nav>
  @endif
</header>
<main id="main">
  @if(status != null && status.pendingEvents() + status.deadLetters() > 0)
    <p class="backlog" role="status">
      @if(status.pendingEvents() > 0)
        ${Say.text("The catalog is catching up: {0} still to apply.", Words.count(status.pendingEvents(), "event"))}
      @endif
      @if(status.deadLetters() > 0)
        ${Say.text("{0} could not be applied, so the catalog may lack something.", Words.count(status.deadLetters(), "event"))}
        @if(Visit.mayAdminister())<a href="/sources#dead-letters">${Say.text("See the dead letters")}</a>@endif
      @endif
    </p>
  @endif
  @if(Visit.hidesValues())
    <p class="backlog" id="hidden-values">${Say.html("<code>[hidden]</code> stands for a value that may be sensitive. Only admins see it.")}</p>
  @endif
  ${content}
</main>
`)

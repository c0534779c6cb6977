@param String current
<header class="heading">
  <h1>${Say.text("Sampling")}</h1>
  <nav class="views" aria-label="${Say.text("Sampling")}">
    @template.tabLinks(java.util.List.of(new Tab(Say.text("Tables"), Href.to(SamplingPage.PATH), current.equals(SamplingPage.PATH)), new Tab(Say.text("Classes and grades"), Href.to(DataClassesPage.PATH), current.equals(DataClassesPage.PATH))))
  </nav>
  <p class="subtitle muted">${Say.html("<code>wakeline collect sql</code> reads up to 1,000 rows of each covered table and looks for sensitive values. It sends counts, and never a value.")}</p>
</header>

@param MetricHistoryPage page
@template.layout(title = Say.text("History") + " · " + page.name(), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("History of <a href='{0}'>{1}</a>", MetricPage.href(page.name()), page.name())}</h1>
</header>
<div class="stack">
  @for(var edit : page.edits())
    <section class="panel revision">
      <header><h2>${MetricHistoryPage.inWords(edit)}</h2><span>${edit.editedBy()}</span><span class="muted">@template.time(edit.editedAt())</span><span class="aside tag">${Say.text("version {0}", edit.version())}</span></header>
      @template.metricChanges(edit.changes())
    </section>
  @endfor
  @template.pager(page.pager())
</div>
`)

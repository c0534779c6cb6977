@import dev.wakeline.collector.metrics.MetricText
@param MetricFormPage page
!{var stored = page.stored();}
!{var form = page.form();}
!{var title = stored == null ? Say.text("Define a metric") : Say.text("Edit {0}", stored.name());}
@template.layout(title = title, status = page.status(), content = @`
<div class="metric-editor">
  <header class="heading"><h1>${title}</h1></header>
  @if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  <div class="stack">
    @if(!page.meanwhile().isEmpty())
      <section class="panel" id="meanwhile">
        <header><h2>${Say.text("Changed meanwhile")}</h2><span class="muted">${Say.text("The form keeps what you typed, and has their text in the fields that you left alone.")}</span></header>
        @template.metricChanges(page.meanwhile())
      </section>
    @endif
    <form class="panel metric-form" id="metric" method="post" action="${page.action().toString()}" aria-label="${title}">
      @if(stored != null)<input type="hidden" name="version" value="${stored.version()}">@endif
      <label>${Say.text("Name")} <input name="name" value="${form.name()}" maxlength="${MetricText.MAX_NAME}" placeholder="GMV" translate="no" required autofocus="${stored == null}"></label>
      <label>${Say.text("Other names")} <input name="otherNames" value="${form.otherNames()}" placeholder="${Say.text("With commas between them")}"></label>
      <label>${Say.text("Subject")} <input name="subject" value="${form.subject()}" list="subjects" maxlength="${MetricText.MAX_NAME}" placeholder="${Say.text("Such as Trade")}"></label>
      <datalist id="subjects">@for(var subject : page.subjects())<option value="${subject.name()}"></option>@endfor</datalist>
      <label>${Say.text("Owner")} <input name="owner" value="${form.owner()}" placeholder="${Say.text("Whom to ask about it")}"></label>
      <label class="whole-row">${Say.text("Definition")} <textarea name="definition" rows="7">${form.definition()}</textarea><small>${Say.text("In Markdown. Say what counts, what does not, and in which unit.")}</small></label>
      <label class="whole-row">${Say.text("Columns that hold it")} <textarea class="code" name="columns" rows="3" spellcheck="false" translate="no" placeholder="ads.gmv_daily.gmv">${form.columns()}</textarea><small>${Say.text("One on each line, as database.table.column. They follow renames by themselves.")}</small></label>
      <label class="whole-row">SQL <textarea class="code" name="sql" rows="6" spellcheck="false" translate="no" placeholder="SELECT dt, sum(gmv) FROM ads.gmv_daily GROUP BY dt">${form.sql()}</textarea></label>
      <div class="whole-row buttons"><button class="primary">${stored != null && stored.removed() ? Say.text("Bring it back") : Say.text("Save")}</button> <a href="${stored == null ? MetricsPage.PATH : MetricPage.href(stored.name()).toString()}">${Say.text("Cancel")}</a></div>
    </form>
    @if(stored != null && !stored.removed())
      <form class="panel metric-removal" id="remove" method="post" action="${Href.to(MetricFormPage.REMOVE).with("name", stored.name()).toString()}">
        <input type="hidden" name="version" value="${stored.version()}">
        <span class="muted">${Say.text("A removed metric leaves the lists. Its history stays, and it can be brought back.")}</span>
        <button class="aside">${Say.text("Remove")}</button>
      </form>
    @endif
  </div>
</div>
`)

@param JoinsPage page
@if(!page.isEmpty())
  <section class="panel" id="joined">
    <header>
      <h2>${page.joins().isEmpty() ? Say.text("Models") : Say.text("Usually joined with")}</h2>
      @if(!page.joins().isEmpty())<a class="aside" href="${page.href().toString()}">${Say.text("All, with their SQL")}</a>@endif
    </header>
    <ul class="entries model-entries">
      @for(var join : page.joins())
        <li>
          <div><div><a href="${Href.dataset(join.right()).toString()}">${join.right().label()}</a></div>@template.joinKeys(join)</div>
          <span class="muted small tight">${Words.count(join.runs(), "run")}</span>
        </li>
      @endfor
      @for(var model : page.models())
        <li>
          <div><a href="${ModelPage.href(model.name()).toString()}">${model.name()}</a></div>
          <span class="tag">${Say.text("Model")}</span>
        </li>
      @endfor
    </ul>
  </section>
@endif

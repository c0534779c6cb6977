@param dev.wakeline.collector.models.ModelView model
<section class="panel" id="picture">
  <header>
    <h2>${Words.count(model.tables().size(), "table")}</h2>
    <span class="muted">${Say.text("A line joins two key columns, and its number counts the runs that used it.")}</span>
    <button class="aside" id="model-fit" type="button" aria-pressed="false" hidden>${Say.text("Fit to the window")}</button>
  </header>
  <div class="model-view scroll" tabindex="0" role="group" aria-label="${Say.text("Picture of the model")}">
    <div class="model-sheet">
      <svg aria-hidden="true"></svg>
      @for(var table : model.tables())
        <div class="model-card${table.dropped() || table.incarnation() == null ? " gone" : ""}" data-urn="${table.dropped() ? null : table.urn().toString()}">
          <header>
            @template.modelTableName(table)
            @if(table.grain() != null)
              <p title="${table.grain()}">${Say.text("Grain: {0}", table.grain())}</p>
            @elseif(table.comment() != null)
              <p title="${table.comment()}">${table.comment()}</p>
            @endif
          </header>
          <ul>
            @for(var key : table.keys())
              <li data-column="${key.name()}"><code title="${key.name()}">${key.name()}</code><span>${key.partition() ? Say.text("partition") : key.type()}</span></li>
            @endfor
          </ul>
          @if(table.columnCount() != null)<footer>${Words.count(table.columnCount(), "column")}</footer>@endif
        </div>
      @endfor
      @for(var join : model.joins())
        <a class="model-count" href="#join-${join.id()}" hidden data-left="${join.left().toString()}" data-right="${join.right().toString()}" data-keys="${ModelPage.keysOf(join)}" data-runs="${join.runs()}"
           aria-label="${Say.text("{0} with {1}: {2}", join.left().label(), join.right().label(), Words.count(join.runs(), "run"))}">${Words.number(join.runs())}</a>
      @endfor
    </div>
  </div>
</section>

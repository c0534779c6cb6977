@param ApplicationPage page
!{var view = page.view();}
<section class="panel" id="statements">
  <header><h2>${Say.text("Statements and shares")}</h2><a class="aside" href="${Href.to("/runs").with("application", view.application().id()).toString()}">${Words.count(view.statementCount(), "run")}</a></header>
  <div class="scroll">
    <table>
      <thead><tr><th class="fill">${Say.text("Statement")}</th><th>${Say.text("Billed to")}</th>@template.costHeadings(view.billing())</tr></thead>
      <tbody>
      @for(var statement : view.items())
        <tr>
          <td class="fill" rowspan="${Math.max(1, statement.shares().size())}">
            <a class="excerpt" href="${Href.run(statement.id()).toString()}">${Words.excerpt(statement.excerpt(), 160)}</a>
            <div class="meta">@template.state(ApplicationPage.stateOf(statement)) <span>${statement.user()}</span> @template.time(statement.startedAt())</div>
          </td>
          @if(statement.shares().isEmpty())
            <td class="muted" colspan="${view.billing().currency() == null ? 3 : 4}">${view.application().cost() == null ? Say.text("not known") : view.application().live() ? Say.text("nothing so far") : Say.text("nothing||cost")}</td>
          @else
            @template.shareCells(statement.shares().get(0), view.billing())
          @endif
        </tr>
        @for(var share : statement.shares().stream().skip(1).toList())
          <tr class="continued">@template.shareCells(share, view.billing())</tr>
        @endfor
      @endfor
      @for(var share : view.rest())
        <tr><td class="muted">${Say.text("Belongs to no statement")}</td>@template.shareCells(share, view.billing())</tr>
      @endfor
      </tbody>
    </table>
  </div>
  @template.pager(page.pager())
</section>

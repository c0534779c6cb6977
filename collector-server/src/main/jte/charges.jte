@param TableCostPage page
<section class="panel" id="charges">
  <header><h2>${Say.text("Runs")}</h2><span class="muted">${Say.text("a line for each application and day, the latest first")}</span></header>
  <div class="scroll tall" tabindex="0">
    <table>
      <thead><tr><th>${Say.text("Day")}</th><th>${Say.text("Run")}</th><th>${Say.text("User")}</th><th>${Say.text("Queue")}</th>@template.costHeadings(page.cost().billing())<th>${Say.text("Method")}</th><th>${Say.text("Application")}</th></tr></thead>
      <tbody>
        @for(var charge : page.charges().items())
          <tr>
            <td class="tight">${charge.day().toString()}</td>
            <td class="tight">
              <a href="${Href.run(charge.runId()).toString()}">@template.time(charge.startedAt())</a>
              @if(charge.failed())<span class="tag bad">${Say.text("failed")}</span>@endif
              @if(charge.provisional())<span class="tag">${Say.text("provisional")}</span>@endif
            </td>
            <td>${charge.user()}</td>
            <td>${charge.queue()}</td>
            @template.costCells(charge.cost(), page.withMoney())
            <td class="${charge.estimated() ? "tight warn" : "tight muted"}">${Say.told(charge.method())}</td>
            <td><a href="${ApplicationPage.href(charge.application()).toString()}"><code>${charge.application()}</code></a></td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @template.pager(page.pager())
</section>

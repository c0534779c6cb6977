@param PricesPage page
!{var effect = page.preview();}
<section class="panel" id="preview">
  <header>
    <h2>${page.removing() ? Say.text("Without this price") : Say.text("With this price")}</h2>
    <span class="muted">${Say.text("{0} to {1}. Days before {2} stay as they are.", effect.period().from(), effect.period().to(), page.typed("from", null))}</span>
    <form class="confirm aside" method="post" action="${page.confirmation().toString()}">
      <button class="primary">${page.removing() ? Say.text("Remove it") : Say.text("Save it")}</button>
      <a href="${PricesPage.PATH}">${Say.text("Cancel")}</a>
    </form>
  </header>
  <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Preview")}">
    <table>
      <thead><tr><th>${Say.text("Queue")}</th><th class="figure">${Say.text("Before||a price")}</th><th class="figure">${Say.text("After||a price")}</th><th class="figure">${Say.text("Change||of cost")}</th></tr></thead>
      <tbody>
      @for(var queue : effect.queues())
        <tr><td class="name">${queue.queue()}</td><td class="figure">@template.cost(queue.before())</td><td class="figure">@template.cost(queue.after())</td><td class="figure">${Money.change(queue.after(), queue.before())}</td></tr>
      @endfor
      </tbody>
      <tfoot><tr class="total"><td>${Say.text("Total")}</td><td class="figure">@template.cost(effect.before())</td><td class="figure">@template.cost(effect.after())</td><td class="figure">${Money.change(effect.after(), effect.before())}</td></tr></tfoot>
    </table>
  </div>
</section>

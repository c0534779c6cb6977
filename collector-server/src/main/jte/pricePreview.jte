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
      @if(!effect.domains().isEmpty())
        <tbody id="by-domain">
          @template.priceHeadings(Say.text("Domain"))
          @for(var line : effect.domains())<tr><td class="name">${line.kind().equals("domain") ? Words.domain(line.domain()) : Say.toldAsText(line.domain())}</td>@template.priceCells(line.before(), line.after())</tr>@endfor
        </tbody>
      @endif
      <tbody id="by-queue">
        @template.priceHeadings(Say.text("Queue"))
        @for(var queue : effect.queues())<tr><td class="name">${queue.queue()}</td>@template.priceCells(queue.before(), queue.after())</tr>@endfor
      </tbody>
      <tfoot><tr class="total"><td>${Say.text("Total")}</td>@template.priceCells(effect.before(), effect.after())</tr></tfoot>
    </table>
  </div>
</section>

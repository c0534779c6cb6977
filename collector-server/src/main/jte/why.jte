@param WhyPage page
!{var why = page.why();}
!{var usual = why.usual();}
@template.layout(title = Say.text("Cost of {0} on {1}", why.urn().label(), why.day().day()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Cost of <a href='{0}'>{1}</a> on <span class='tight'>{2}</span>", Href.dataset(why.urn(), why.incarnation()), why.urn().label(), why.day().day())}</h1>
  <a class="aside" href="${page.curve().toString()}">${Say.text("The month's curve")}</a>
  <p class="subtitle" id="verdict">
    @if(usual == null)
      <strong>${Money.inWords(why.day().cost(), why.billing())}</strong>
    @else
      ${Say.html("<strong>{0}</strong>, against the usual {1} ({2}).", Money.inWords(why.day().cost(), why.billing()), Money.inWords(usual.cost(), why.billing()), Money.change(why.day().cost(), usual.cost()))}
      <span class="muted">${Say.text("The usual is {0}, the median of its last days with usage.", usual.day())}</span>
    @endif
  </p>
</header>
@if(!why.caveats().isEmpty())<ul class="note warn">@for(var caveat : why.caveats())<li>${Say.told(caveat)}</li>@endfor</ul>@endif
<div class="stack">
  @if(usual != null)
    <section class="panel" id="causes">
      <header><h2>${Say.text("Where the difference comes from")}</h2></header>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th>${Say.text("Cause")}</th>@template.costHeadings(why.billing())<th class="figure">${Say.text("Of the difference")}</th></tr></thead>
          <tbody>
            @for(var part : why.causes())
              !{var share = page.shareOfRise(part.cost());}
              <tr class="${share.isEmpty() ? "muted" : null}">
                <td class="name"><span class="lead">${Say.told(part.cause().inWords())}</span> <span class="muted small wide-only">${WhyPage.meaningOf(part.cause())}</span></td>
                @template.costCells(part.cost(), page.withMoney())
                <td class="figure"><strong>${share}</strong></td>
              </tr>
            @endfor
          </tbody>
          <tfoot><tr class="total"><td>${Say.text("The difference")}</td>@template.costCells(why.rise(), page.withMoney())<td></td></tr></tfoot>
        </table>
      </div>
    </section>
  @endif
  <div class="split even">
    <section class="panel" id="days">
      <table>
        <thead><tr><th>${Say.text("Day")}</th>@for(var day : page.days())<th class="figure">${day == usual ? Say.text("Usual, {0}", day.day()) : day.day().toString()}</th>@endfor</tr></thead>
        <tbody>
          <tr><td>${Say.text("Cost")}</td>@for(var day : page.days())<td class="figure">${Money.inWords(day.cost(), why.billing())}</td>@endfor</tr>
          <tr><td>${Say.text("Runs||count")}</td>@for(var day : page.days())<td class="figure">${Words.number(day.runs())}</td>@endfor</tr>
          <tr><td>${Say.text("Of them failed")}</td>@for(var day : page.days())<td class="figure">${Words.number(day.failedRuns())}</td>@endfor</tr>
          <tr><td>${Say.text("Of them backfill")}</td>@for(var day : page.days())<td class="figure">${Words.number(day.backfillRuns())}</td>@endfor</tr>
          <tr><td>${Say.text("Rows written")}</td>@for(var day : page.days())<td class="figure">@template.known(ShownRun.number(day.rows()))</td>@endfor</tr>
          <tr><td>${Say.text("Cost of a million rows")}</td>@for(var day : page.days())<td class="figure">@template.known(value = day.perMillionRows() == null ? null : Money.inWords(day.perMillionRows(), why.billing()))</td>@endfor</tr>
        </tbody>
      </table>
    </section>
    @if(why.firstDearRun() != null)@template.dearRun(why)@endif
  </div>
  @if(usual != null)
    <section class="panel" id="changes">
      <header><h2>${Say.text("How its SQL changed")}</h2><span class="muted">${Say.text("since the usual day, apart from dates")}</span></header>
      @if(why.changes().isEmpty())
        <p class="empty">${Say.html("No change was seen in what writes it. <a href='{0}'>See what changed upstream</a>.", Href.to("/timeline").withAllOf(Href.dataset(why.urn(), why.incarnation())).with("since", usual.day().minusDays(1)))}</p>
      @else
        <ul class="entries dated">@for(var change : why.changes())@template.timelineEntry(change)@endfor</ul>
      @endif
    </section>
  @endif
</div>
`)

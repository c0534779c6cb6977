@param WhyPage page
!{var why = page.why();}
!{var usual = why.usual();}
@template.layout(title = "Cost of " + why.urn().label() + " on " + why.day().day(), status = page.status(), content = @`
<header class="heading">
  <h1>Cost of <a href="${Href.dataset(why.urn(), why.incarnation()).toString()}">${why.urn().label()}</a> on <span class="tight">${why.day().day().toString()}</span></h1>
  <a class="aside" href="${page.curve().toString()}">The month's curve</a>
  <p class="subtitle" id="verdict">
    <strong>${Money.inWords(why.day().cost(), why.billing())}</strong>@if(usual != null), against the usual ${Money.inWords(usual.cost(), why.billing())}
      (${Money.change(why.day().cost(), usual.cost())}).
      <span class="muted">The usual is ${usual.day().toString()}, the median of its last days with usage.</span>@endif
  </p>
</header>
@for(var caveat : why.caveats())<p class="note warn">${caveat}</p>@endfor
<div class="stack">
  @if(usual != null)
    <section class="panel" id="causes">
      <header><h2>Where the difference comes from</h2></header>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th>Cause</th>@template.costHeadings(why.billing())<th class="figure">Of the difference</th></tr></thead>
          <tbody>
            @for(var part : why.causes())
              !{var share = page.shareOfRise(part.cost());}
              <tr class="${share.isEmpty() ? "muted" : null}">
                <td class="name"><span class="lead">${part.cause().inWords()}</span> <span class="muted small wide-only">${WhyPage.meaningOf(part.cause())}</span></td>
                @template.costCells(part.cost(), page.withMoney())
                <td class="figure"><strong>${share}</strong></td>
              </tr>
            @endfor
          </tbody>
          <tfoot><tr class="total"><td>The difference</td>@template.costCells(why.rise(), page.withMoney())<td></td></tr></tfoot>
        </table>
      </div>
    </section>
  @endif
  <div class="split">
    <section class="panel" id="days">
      <table>
        <thead><tr><th></th>@for(var day : page.days())<th class="figure">${day == usual ? "Usual, " : ""}${day.day().toString()}</th>@endfor</tr></thead>
        <tbody>
          <tr><td>Cost</td>@for(var day : page.days())<td class="figure">${Money.inWords(day.cost(), why.billing())}</td>@endfor</tr>
          <tr><td>Runs</td>@for(var day : page.days())<td class="figure">${Words.number(day.runs())}</td>@endfor</tr>
          <tr><td>Of them failed</td>@for(var day : page.days())<td class="figure">${Words.number(day.failedRuns())}</td>@endfor</tr>
          <tr><td>Of them backfill</td>@for(var day : page.days())<td class="figure">${Words.number(day.backfillRuns())}</td>@endfor</tr>
          <tr><td>Rows written</td>@for(var day : page.days())<td class="figure">@template.known(ShownRun.number(day.rows()))</td>@endfor</tr>
          <tr><td>Cost of a million rows</td>@for(var day : page.days())<td class="figure">@template.known(value = day.perMillionRows() == null ? null : Money.inWords(day.perMillionRows(), why.billing()))</td>@endfor</tr>
        </tbody>
      </table>
    </section>
    @if(why.firstDearRun() != null)@template.dearRun(why)@endif
  </div>
  @if(usual != null)
    <section class="panel" id="changes">
      <header><h2>How its SQL changed</h2><span class="muted">since the usual day, apart from dates</span></header>
      @if(why.changes().isEmpty())
        <p class="empty">No change was seen in what writes it. <a href="${Href.to("/timeline").withAllOf(Href.dataset(why.urn(), why.incarnation())).with("since", usual.day().minusDays(1)).toString()}">See what changed upstream</a>.</p>
      @else
        <ul class="entries dated">@for(var change : why.changes())@template.timelineEntry(change)@endfor</ul>
      @endif
    </section>
  @endif
</div>
`)

@param TableCostPage page
!{var curve = page.curve();}
<section class="panel" id="curves">
  <header><h2>${Say.text("By day")}</h2>@if(!page.charts().get(0).isBlank())<span class="muted">${Say.text("Choose a day to see why it cost what it did.")}</span>@endif</header>
  @for(var caveat : curve.caveats())<p class="note warn">${Say.told(caveat)}</p>@endfor
  @if(page.differsFromTheBill())<p class="note">${Say.text("The days show all that is known now. The figures above are those of a closed month, as it was billed.")}</p>@endif
  @if(page.daysWithRuns().isEmpty())
    <p class="empty">${Say.text("Nothing was seen to write it in this period.")}</p>
  @else
    <div class="charts">
      @for(var chart : page.charts())@template.chart(chart = chart, whenUnknown = Say.text("Not known for these runs"))@endfor
    </div>
    @if(!curve.marks().isEmpty())
      <ul class="footnotes ruled scroll short" id="marks">
        @for(var mark : curve.marks())
          !{var why = page.why(mark);}
          <li>
            <span class="mark ${mark.kind().lowerCase()}">${Chart.symbolOf(mark.kind())}</span>
            @if(why == null)${mark.day().toString()}@else<a href="${why.toString()}">${mark.day().toString()}</a>@endif
            @if(mark.runId() == null)${Say.told(mark.text())}@else${Say.html("{0}, in <a href='{1}'>this run</a>", Say.told(mark.text()), Href.run(mark.runId()))}@endif
          </li>
        @endfor
      </ul>
    @endif
    <details class="ruled" id="days">
      <summary>${Say.text("The same as a table")}</summary>
      <div class="scroll tall" tabindex="0">
        <table>
          <thead>
            <tr>
              <th>${Say.text("Day")}</th><th class="figure">${Say.text("Runs||count")}</th>
              @template.costHeadings(curve.billing())
              <th class="figure">${Say.text("Of it failed")}</th><th class="figure">${Say.text("CPU")}</th><th class="figure">${Say.text("Memory")}</th>
              <th class="figure">${Say.text("Storage read")}</th><th class="figure">${Say.text("Storage written")}</th><th class="figure">${Say.text("Disk read")}</th><th class="figure">${Say.text("Disk written")}</th>
            </tr>
          </thead>
          <tbody>
            @for(var day : page.daysWithRuns())
              !{var why = TableCostPage.why(curve, day);}
              !{var used = day.used();}
              <tr>
                <td class="tight">@if(why == null)${day.day().toString()}@else<a href="${why.toString()}">${day.day().toString()}</a>@endif@if(day.partlyMetered()) <span class="tag warn">${Say.text("partly metered")}</span>@endif</td>
                <td class="figure">@template.known(value = day.runs() == null ? null : Words.number(day.runs()))</td>
                @if(day.cost() == null)
                  <td class="figure" colspan="${page.withMoney() ? 3 : 2}">@template.cost(null)</td>
                @else
                  @template.costCells(day.cost(), page.withMoney())
                @endif
                <td class="figure">${day.failed().nothing() ? "" : Money.inWords(day.failed(), curve.billing())}</td>
                @for(var figure : TableCostPage.inWords(used))
                  <td class="figure">@if(figure != null && used.partial())≥ @endif@template.known(figure)</td>
                @endfor
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    </details>
  @endif
</section>

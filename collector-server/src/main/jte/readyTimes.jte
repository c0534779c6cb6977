@import dev.wakeline.collector.growth.KeyTables
@param ReadyTimesPage page
!{var times = page.times();}
!{var tables = times.tables();}
@template.layout(title = Say.text("Ready times"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Ready times")}</h1>
  @if(page.kept() && !tables.isEmpty())<span class="tag accent">${Say.text("key tables")}</span>@endif
  @if(tables.size() < KeyTables.MAX_TABLES)
    <form class="controls aside" action="${ReadyTimesPage.PATH}" aria-label="${Say.text("Add a table")}">
      @for(var kept : page.href().with("tables", page.names()).parameters().entrySet())<input type="hidden" name="${kept.getKey()}" value="${kept.getValue()}">@endfor
      <label>${Say.text("Table")} <input name="add" placeholder="db.table" translate="no" required></label>
      <button>${Say.text("Add")}</button>
    </form>
  @endif
  <p class="subtitle muted">${Say.text("When each was first ready, in {0}. A table that slips past midnight stays on the day when it was due.", times.timeZone().getId())}</p>
</header>
@if(!page.unknown().isEmpty())<p class="note warn" role="alert">${Say.text("The catalog has no {0}.", String.join(", ", page.unknown()))}</p>@endif
@if(tables.isEmpty())
  <section class="panel blank">
    <h2>${Say.text("No tables chosen")}</h2>
    <p class="muted">${Say.text("Add up to {0} tables that people wait for. Keep them as the key tables, and this page opens with them for everyone.", KeyTables.MAX_TABLES)}</p>
  </section>
@else
  <section class="panel" id="ready">
    <header>
      <nav class="choices small" aria-label="${Say.text("Days")}">
        @for(int days : ReadyTimesPage.DAYS)<a href="${page.href().with("days", days).toString()}" aria-current="${days == times.days().size() ? "true" : null}">${Words.count(days, "day")}</a>@endfor
      </nav>
      @if(Visit.mayEdit())
        <form class="controls aside" method="post" action="${ReadyTimesPage.PATH}">
          @if(page.kept())
            <button>${Say.text("Forget the key tables")}</button>
          @else
            <input type="hidden" name="tables" value="${page.names()}">
            <button class="primary">${Say.text("Keep as the key tables")}</button>
          @endif
        </form>
      @endif
    </header>
    <ul class="line-keys">
      @for(int look = 0; look < tables.size(); look++)
        !{var line = tables.get(look);}
        <li>
          @template.lineKey(look)
          <a href="${GrowthPage.href(line.urn(), line.incarnation()).toString()}">${line.urn().label()}</a>
          @if(tables.size() > 1)<a class="muted" href="${page.without(line).toString()}" aria-label="${Say.text("Leave out {0}", line.urn().label())}" title="${Say.text("Leave out")}">×</a>@endif
        </li>
      @endfor
    </ul>
    <div class="charts">@template.chart(chart = page.chart(), whenUnknown = Say.text("None of them was seen to be ready on these days"))</div>
    <div class="scroll ruled" tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${Say.text("Day")}</th>
            @for(var line : tables)<th>${line.urn().label()}@if(line.lagDays() != 0)<br>${GrowthWords.lag(line)}@endif</th>@endfor
          </tr>
        </thead>
        <tbody>
          <tr>
            <td><strong>${Say.text("Usually")}</strong></td>
            @for(var line : tables)<td><strong>@template.known(value = line.usualMillis() == null ? null : GrowthWords.clock(line.usualMillis()))</strong></td>@endfor
          </tr>
          @for(int at = times.days().size() - 1; at >= 0; at--)
            <tr>
              <td class="tight">${times.days().get(at).toString()} <span class="muted">${GrowthWords.weekday(times.days().get(at))}</span></td>
              @for(var line : tables)
                !{var point = line.points().get(at);}
                !{var delay = ReadyTimesPage.delay(line, point);}
                <td class="tight">@if(point.runId() == null)@template.none(Say.text("Not seen to be ready"))@else<a href="${Href.run(point.runId()).toString()}" title="${point.label()}">${GrowthWords.clock(point.readyAfterMillis())}</a>@endif@if(delay != null) <span class="tag warn">${delay}</span>@endif</td>
              @endfor
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
`)

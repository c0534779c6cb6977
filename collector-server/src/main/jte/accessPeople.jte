@param AccessHistoryPage page
!{var people = page.report().people();}
<section class="panel" id="people">
  <header>
    <h2>${Say.text("By person")}</h2>
    <span class="muted">${Say.text("Reads and changes are those that succeeded.")}</span>
    @if(people.size() > AccessHistoryPage.MAX_ROWS_IN_A_SUMMARY)<span class="muted aside">${Say.text("The busiest {0} of {1}", AccessHistoryPage.MAX_ROWS_IN_A_SUMMARY, Words.number(people.size()))}</span>@endif
  </header>
  <div class="scroll access-people" tabindex="0" role="group" aria-label="${Say.text("By person")}">
    <table>
      <thead><tr><th>${Say.text("User")}</th><th>${Say.text("Service account")}</th><th class="figure">${Say.text("Reads||count")}</th><th class="figure">${Say.text("Changes")}</th><th class="figure">${Say.text("Denials")}</th><th class="figure">${Say.text("Total")}</th><th>${Say.text("First seen||access")}</th><th>${Say.text("Last seen||access")}</th></tr></thead>
      <tbody>
        @for(var tally : people.stream().limit(AccessHistoryPage.MAX_ROWS_IN_A_SUMMARY).toList())
          <tr>
            <td class="name">
              @if(tally.user() == null)@template.known(null)@else<a href="${page.self().with("user", tally.user()).toString()}">${tally.user()}</a>@endif
              @if(tally.selfReported() > 0)<span class="tag warn">${Say.text("{0} self-reported", Words.number(tally.selfReported()))}</span>@endif
            </td>
            <td class="muted">@template.known(tally.serviceUsers().isEmpty() ? null : String.join(", ", tally.serviceUsers()))</td>
            <td class="figure">${Words.number(tally.reads())}</td>
            <td class="figure">${Words.number(tally.changes())}</td>
            <td class="figure ${tally.denials() > 0 ? "bad" : ""}">${Words.number(tally.denials())}</td>
            <td class="figure">${Words.number(tally.total())}</td>
            <td class="muted">@template.time(tally.first())</td>
            <td class="muted">@template.time(tally.last())</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>

@param QualityPages.Overview page
!{var failures = page.failures();}
@template.layout(title = Say.text("Quality"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Quality")}</h1>
  <p class="subtitle muted">${Say.text("Each table is checked for freshness, emptiness and its usual row count, and by the rules on its page.")}</p>
</header>
<section class="panel" id="failing">
  <header>
    <h2>${Say.text("Failing now")}</h2>
    <span class="muted">${Say.text("{0} failed, {1} passed, {2} unknown", Words.count(failures.failed(), "check"), Words.number(failures.passed()), Words.number(failures.unknown()))}</span>
  </header>
  @if(failures.items().isEmpty())
    <div class="blank">
      <h2>${Say.text("No check is failing")}</h2>
      <p class="muted">${Say.html("A table is judged once it has a few days of history, from its captured runs or from <code>wakeline collect hdfs</code>. Its own page says what is still unknown, and takes rules on its columns.")}</p>
    </div>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Failing checks")}">
      <table class="checks">
        <thead><tr><th>${Say.text("Table")}</th><th>${Say.text("Check||of quality")}</th><th>${Say.text("Evidence")}</th><th>${Say.text("Owner")}</th><th>${Say.text("Since")}</th></tr></thead>
        <tbody>
        @for(var failure : failures.items())
          <tr>
            <td class="name"><a href="${QualityPages.href(failure.urn()).toString()}">${failure.urn().label()}</a></td>
            <td class="check"><span class="state failed">${Say.told(failure.title())}</span></td>
            <td class="evidence">${Say.told(failure.evidence())}@template.qualityCause(failure.cause())</td>
            <td class="tight">@template.known(failure.owner())</td>
            <td class="tight">@template.time(failure.since())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
    @template.pager(page.pager())
  @endif
</section>
`)

@param QualityPages.Overview page
!{var failures = page.failures();}
@template.layout(title = "Quality", status = page.status(), content = @`
@template.healthTabs("quality")
<header class="heading">
  <h1>Quality</h1>
  <p class="subtitle muted">Each table is checked for freshness, emptiness and its usual row count, and by the rules on its page.</p>
</header>
<section class="panel" id="failing">
  <header>
    <h2>Failing now</h2>
    <span class="muted">${Words.count(failures.failed(), "check")} failed, ${Words.number(failures.passed())} passed, ${Words.number(failures.unknown())} unknown</span>
  </header>
  @if(failures.items().isEmpty())
    <div class="blank">
      <h2>No check is failing</h2>
      <p class="muted">A table is judged once it has a few days of history, from its captured runs or from <code>wakeline collect hdfs</code>. Its own page says what is still unknown, and takes rules on its columns.</p>
    </div>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="Failing checks">
      <table class="checks">
        <thead><tr><th>Table</th><th>Check</th><th>Evidence</th><th>Owner</th><th>Since</th></tr></thead>
        <tbody>
        @for(var failure : failures.items())
          <tr>
            <td class="name"><a href="${QualityPages.href(failure.urn()).toString()}">${failure.urn().label()}</a></td>
            <td class="check"><span class="state failed">${failure.title()}</span></td>
            <td class="evidence">${failure.evidence()}@template.qualityCause(failure.cause())</td>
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

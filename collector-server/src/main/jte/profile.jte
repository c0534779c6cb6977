@param ProfilePage page
!{var latest = page.latest();}
@template.layout(title = Say.text("Profile of {0}", page.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Profile of <a href='{0}'>{1}</a>", Href.dataset(page.urn()), page.urn().label())}</h1>
</header>
@if(page.failed() != null)
  <p class="note warn" id="failed">${Say.html("The profile of {0} failed: {1}.", @`@template.time(page.failed().takenAt())`, Say.told(page.failed().failure()))}</p>
@endif
<section class="panel" id="profile">
  @if(!page.on())
    <p class="empty">${Say.html("No pattern turns on profiles for it, or it is no table. <a href='{0}'>See the patterns</a>.", Href.to(ProfilesPage.PATH).with("pattern", page.urn()))}</p>
  @elseif(latest == null)
    <p class="empty">${Say.html("It has no profile yet. <code>wakeline collect sql</code> takes one after each write.")}</p>
  @else
    <header>
      @if(page.column() == null)
        <h2>${Say.text("Latest")}</h2>
        <span class="muted">${latest.partition() == null
            ? Say.html("{0}, {1}||rows at a time", Words.count(latest.rows(), "row"), @`@template.time(latest.takenAt())`)
            : Say.html("{0} in <code>{1}</code>, {2}", Words.count(latest.rows(), "row"), latest.partition(), @`@template.time(latest.takenAt())`)}</span>
        <span class="muted aside">${Say.text("A column leads to its history")}</span>
      @else
        <h2>${Say.html("History of <code>{0}</code>", page.column())}</h2>
        <a class="aside" href="${ProfilePage.href(page.urn()).toString()}">${Say.text("All columns")}</a>
      @endif
    </header>
    <div class="scroll">
      <table>
        <thead><tr>
          @if(page.column() == null)<th>${Say.text("Column")}</th>@else<th>${Say.text("Taken")}</th><th class="figure">${Say.text("Rows")}</th>@endif
          <th class="figure">${Say.text("Null")}</th><th class="figure">${Say.text("Distinct")}</th>
          @if(!latest.masked())
            <th class="figure">${Say.text("Lowest")}</th>
            <th class="figure">5%</th><th class="figure">25%</th><th class="figure">${Say.text("Median")}</th><th class="figure">75%</th><th class="figure">95%</th>
            <th class="figure">${Say.text("Highest")}</th>
          @endif
          <th>${Say.text("Top values")}</th>
        </tr></thead>
        <tbody>
        @if(page.column() == null)
          @for(var figures : latest.columns())
            <tr>
              <td class="tight"><a href="${ProfilePage.href(page.urn()).with("column", figures.name()).toString()}">${figures.name()}</a></td>
              @template.profileCells(figures, latest.masked())
            </tr>
          @endfor
        @else
          @for(var profile : page.history())
            !{var figures = profile.column(page.column());}
            <tr>
              <td class="tight">@template.time(profile.takenAt())@if(profile.partition() != null)<br><code class="muted">${profile.partition()}</code>@endif</td>
              @if(figures.isPresent())
                <td class="figure">${Words.number(profile.rows())}</td>
                @template.profileCells(figures.get(), profile.masked())
              @else
                <td class="muted" colspan="${profile.masked() ? 4 : 11}">${profile.failure() == null ? Say.html("It has no such column.") : Say.html("Failed: {0}.", Say.told(profile.failure()))}</td>
              @endif
            </tr>
          @endfor
        @endif
        </tbody>
      </table>
    </div>
    @if(latest.masked())@template.maskNote()@endif
    <p class="footnotes ruled">${Say.text("≈ marks an estimate. In a table of over 5,000 rows, the quantiles and top values are of about 5,000 that were drawn at random. All other figures are exact.")}</p>
    @if(page.column() != null)@template.pager(page.pager())@endif
  @endif
</section>
`)

@param ProfilePage page
!{var latest = page.latest();}
@template.layout(title = "Profile of " + page.urn().label(), status = page.status(), content = @`
@template.healthTabs("profiles")
<header class="heading">
  <h1>Profile of <a href="${Href.dataset(page.urn()).toString()}">${page.urn().label()}</a></h1>
</header>
@if(page.failed() != null)
  <p class="note warn" id="failed">The profile of @template.time(page.failed().takenAt()) failed: ${page.failed().failure()}.</p>
@endif
<section class="panel" id="profile">
  @if(!page.on())
    <p class="empty">No pattern turns on profiles for it, or it is no table. <a href="${Href.to(ProfilesPage.PATH).with("pattern", page.urn()).toString()}">See the patterns</a>.</p>
  @elseif(latest == null)
    <p class="empty">It has no profile yet. <code>wakeline collect sql</code> takes one after each write.</p>
  @else
    <header>
      @if(page.column() == null)
        <h2>Latest</h2>
        <span class="muted">${Words.count(latest.rows(), "row")}@if(latest.partition() != null) in <code>${latest.partition()}</code>@endif, @template.time(latest.takenAt())</span>
        <span class="muted aside">A column leads to its history</span>
      @else
        <h2>History of <code>${page.column()}</code></h2>
        <a class="aside" href="${ProfilePage.href(page.urn()).toString()}">All columns</a>
      @endif
    </header>
    <div class="scroll">
      <table>
        <thead><tr>
          @if(page.column() == null)<th>Column</th>@else<th>Taken</th><th class="figure">Rows</th>@endif
          <th class="figure">Null</th><th class="figure">Distinct</th><th class="figure">Lowest</th>
          <th class="figure">5%</th><th class="figure">25%</th><th class="figure">Median</th><th class="figure">75%</th><th class="figure">95%</th>
          <th class="figure">Highest</th><th>Top values</th>
        </tr></thead>
        <tbody>
        @if(page.column() == null)
          @for(var figures : latest.columns())
            <tr>
              <td class="tight"><a href="${ProfilePage.href(page.urn()).with("column", figures.name()).toString()}">${figures.name()}</a></td>
              @template.profileCells(figures)
            </tr>
          @endfor
        @else
          @for(var profile : page.history())
            !{var figures = profile.column(page.column());}
            <tr>
              <td class="tight">@template.time(profile.takenAt())@if(profile.partition() != null)<br><code class="muted">${profile.partition()}</code>@endif</td>
              @if(figures.isPresent())
                <td class="figure">${Words.number(profile.rows())}</td>
                @template.profileCells(figures.get())
              @else
                <td class="muted" colspan="11">${profile.failure() == null ? "It has no such column." : "Failed: " + profile.failure() + "."}</td>
              @endif
            </tr>
          @endfor
        @endif
        </tbody>
      </table>
    </div>
    <p class="footnotes ruled">≈ marks an estimate. In a table of over 5,000 rows, the quantiles and top values are of about 5,000 that were drawn at random. All other figures are exact.</p>
    @if(page.column() != null)@template.pager(page.pager())@endif
  @endif
</section>
`)

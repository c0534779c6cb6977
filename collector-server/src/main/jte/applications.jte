@param ApplicationsPage page
!{var query = page.query();}
!{var period = query.period();}
@template.layout(title = page.title(), status = page.status(), content = @`
<header class="heading">
  <h1>${page.title()}</h1>
  <p class="subtitle">
    @if(query.unattributed())No run has a claim on these. The largest come first.@elseif(query.execution() == null)Those that are running come first, by usage.@endif
    @if(page.lastRead() != null)<span id="last-read">YARN last showed them running at @template.time(page.lastRead()).</span>@endif
    @if(period != null)The figures are those of ${period.from().toString()} to ${period.to().toString()}, ${page.list().billing().timeZone().getId()}.@endif
  </p>
</header>
<section class="panel" id="applications">
  <header>
    <form class="controls" action="${ApplicationsPage.PATH}" aria-label="Filters">
      <label>Queue <input name="queue" size="12" value="${query.queue()}"></label>
      <label>User <input name="user" size="12" value="${query.user()}"></label>
      <label>From <input type="date" name="from" value="${period == null ? null : period.from().toString()}"></label>
      <label>to <input type="date" name="to" value="${period == null ? null : period.to().toString()}"></label>
      <label><input type="checkbox" name="unattributed" value="true" checked="${query.unattributed()}"> Unattributed only</label>
      <button>Show</button>
    </form>
  </header>
  @if(!page.list().items().isEmpty())
    <div class="scroll">
      <table>
        <thead><tr><th>State</th><th>Application</th><th>User</th><th>Queue</th><th class="wide-only">Type</th><th class="wide-only">Started</th>@template.costHeadings(page.list().billing())</tr></thead>
        <tbody>
        @for(var application : page.list().items())
          <tr>
            <td class="tight">@template.state(application.state().lowerCase())</td>
            <td class="name">
              <a href="${ApplicationPage.href(application.id()).toString()}"><code>${application.id()}</code></a>
              !{String label = application.job() == null ? application.name() : application.job();}
              @if(label != null)<div class="muted small">${Words.excerpt(label, 70)}</div>@endif
            </td>
            <td class="tight">@template.applicationUser(application)</td>
            <td class="tight">@template.known(application.queue())</td>
            <td class="tight muted wide-only">${application.type()}</td>
            <td class="muted wide-only">@if(application.startedAt() != null)@template.time(application.startedAt())@endif</td>
            @template.usageCells(application.cost(), page.list().billing())
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @elseif(page.isFiltered())
    <p class="empty">No application matches.</p>
  @else
    <p class="empty">No application has been collected. Run <code>wakeline collect yarn --from URL</code> with the ResourceManager's web address.</p>
  @endif
  @template.pager(page.pager())
</section>
`)

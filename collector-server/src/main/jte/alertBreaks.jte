@param AlertPage page
!{var alert = page.alert();}
<section class="panel" id="affected">
  <header>
    <h2>${Say.text("Who breaks")}</h2>
    <span class="muted">${Say.text("{0} will, {1} may, {2} not affected, as judged when the alert was raised", Words.number(alert.willBreak()), Words.number(alert.mayBreak()), Words.number(alert.notAffected()))}</span>
  </header>
  @if(alert.impactTruncated())<p class="note warn">${Say.text("Not all that uses the table could be judged, so there may be more.")}</p>@endif
  @if(page.jobs().total() == 0)
    <p class="empty">${Say.text("No job or view that the hooks have seen is known to be affected.")}</p>
  @else
    @template.impactJobs(page.jobs().items())
    @template.pager(page.jobs().pager())
  @endif
</section>

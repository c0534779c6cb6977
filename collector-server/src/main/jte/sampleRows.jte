@param DatasetPage page
!{var sample = page.sample();}
@if(sample.on() || page.profiled())
  <section class="panel" id="sample">
    <header>
      <h2>Sample rows</h2>
      @if(sample.takenAt() != null)<span class="muted">@if(sample.partition() != null)of <code>${sample.partition()}</code>, @endif@template.time(sample.takenAt())</span>@endif
      @if(page.profiled())<a class="aside" id="to-profile" href="${ProfilePage.href(page.dataset().urn()).toString()}">Profile of its values</a>@endif
    </header>
    @if(!sample.on())
      <p class="empty">No <a href="${Href.to(ProfilesPage.PATH).with("pattern", page.dataset().urn()).toString()}">pattern</a> turns on samples for it.</p>
    @elseif(sample.failure() != null)
      <p class="empty">The sample failed: ${sample.failure()}.</p>
    @elseif(sample.takenAt() == null)
      <p class="empty">It has no sample yet. <code>wakeline collect sql</code> takes one after each write.</p>
    @elseif(sample.rows().isEmpty())
      <p class="empty">It had no rows.</p>
    @else
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr>@for(var column : sample.columns())<th>${column}</th>@endfor</tr></thead>
          <tbody>
          @for(var row : sample.rows())
            <tr>@for(var value : row)<td class="tight">@if(value == null)<span class="unknown">null</span>@else<code>${value}</code>@endif</td>@endfor</tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
@endif

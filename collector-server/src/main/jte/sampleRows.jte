@param DatasetPage page
!{var sample = page.sample();}
@if(sample.on() || page.profiled())
  <section class="panel" id="sample">
    <header>
      <h2>${Say.text("Sample rows")}</h2>
      @if(sample.masked())<span class="tag">${Say.text("masked")}</span>@endif
      @if(sample.takenAt() != null)<span class="muted">@if(sample.partition() == null)@template.time(sample.takenAt())@else${Say.html("of <code>{0}</code>, {1}", sample.partition(), @`@template.time(sample.takenAt())`)}@endif</span>@endif
      @if(page.profiled())<a class="aside" id="to-profile" href="${ProfilePage.href(page.dataset().urn()).toString()}">${Say.text("Profile of its values")}</a>@endif
    </header>
    @if(!sample.on())
      <p class="empty">${Say.html("No <a href='{0}'>pattern</a> turns on samples for it.", Href.to(ProfilesPage.PATH).with("pattern", page.dataset().urn()))}</p>
    @elseif(sample.failure() != null)
      <p class="empty">${Say.html("The sample failed: {0}.", Say.told(sample.failure()))}</p>
    @elseif(sample.takenAt() == null)
      <p class="empty">${Say.html("It has no sample yet. <code>wakeline collect sql</code> takes one after each write.")}</p>
    @elseif(sample.rows().isEmpty())
      <p class="empty">${Say.text("It had no rows.")}</p>
    @else
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Sample rows")}">
        <table>
          <thead><tr>@for(var column : sample.columns())<th>${column}</th>@endfor</tr></thead>
          <tbody>
          @for(var row : sample.rows())
            <tr>@for(var value : row)<td class="tight">@if(value == null)<span class="unknown" translate="no">null</span>@else<code>${value}</code>@endif</td>@endfor</tr>
          @endfor
          </tbody>
        </table>
      </div>
      @if(sample.masked())@template.maskNote()@endif
      @if(sample.withholdsAny())<p class="footnotes ruled" id="withheld"><span>${Say.html("<code>[hidden]</code> stands for a sensitive value. Those are not kept, so nobody sees them here.")}</span></p>@endif
    @endif
  </section>
@endif

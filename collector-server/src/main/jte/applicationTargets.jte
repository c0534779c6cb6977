@param ApplicationPage page
!{var view = page.view();}
<section class="panel" id="targets">
  <header><h2>${Say.text("Targets")}</h2>@if(view.targetCount() > view.targets().size())<span class="aside muted">${Say.text("the first of {0}", Words.number(view.targetCount()))}</span>@endif</header>
  <div class="scroll">
    <table>
      <thead><tr><th>${Say.text("Dataset")}</th>@template.costHeadings(view.billing())<th class="figure">${Say.text("Latest run")}</th><th class="figure">${Say.text("Usual run")}</th><th class="figure">${Say.text("Against usual")}</th></tr></thead>
      <tbody>
      @for(var target : view.targets())
        <tr>
          <td class="name"><a href="${Href.dataset(target.urn(), target.incarnation()).toString()}">${target.urn().label()}</a>@if(target.open()) <span class="tag accent">${Say.text("being written")}</span>@endif</td>
          @template.usageCells(page.known(target.cost()), view.billing())
          <td class="figure">@if(target.latest() == null)@template.none(Say.text("Not known"))@else${Money.inWords(target.latest(), view.billing())}@endif</td>
          @if(target.usual() == null)
            <td class="figure">@template.none(Say.text("No earlier run is known"))</td><td></td>
          @else
            <td class="figure" title="${Say.text("The median of {0}", Words.count(target.usualRuns(), "run"))}">${Money.inWords(target.usual(), view.billing())}</td>
            <td class="figure">${Money.change(target.latest(), target.usual())}</td>
          @endif
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>
<section class="panel" id="downstream">
  <header>
    <h2>${view.application().live() ? Say.text("Who waits if it is killed") : Say.text("Who depends on it")}</h2>
    @if(view.downstream().truncated())<span class="aside muted">${Say.text("there are more")}</span>@endif
  </header>
  @if(view.downstream().items().isEmpty())
    <p class="empty">${Say.text("No captured job builds on what it is writing.")}</p>
  @else
    <div class="scroll short" tabindex="0">
      <table>
        <thead><tr><th>${Say.text("Dataset")}</th><th class="figure">${Say.text("Steps away")}</th><th>${Say.text("Built by")}</th><th>${Say.text("Owner")}</th></tr></thead>
        <tbody>
        @for(var waiter : view.downstream().items())
          <tr>
            <td class="name"><a href="${Href.dataset(waiter.urn(), waiter.incarnation()).toString()}">${waiter.urn().label()}</a></td>
            <td class="figure">${waiter.depth()}</td>
            <td>@for(String job : waiter.jobs())<div>${Say.told(job)}</div>@endfor</td>
            <td class="tight">@template.known(waiter.owner())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

@import dev.wakeline.collector.accounting.ApplicationSummary
@import dev.wakeline.collector.applications.YarnApplication
@param ApplicationPage page
!{var view = page.view();}
!{var application = view.application();}
@template.layout(title = application.id(), status = page.status(), content = @`
<header class="heading">
  <h1>${application.id()}</h1>
  @template.state(application.state().lowerCase())
  @if(application.name() != null)<p class="subtitle">${application.name().shown()}</p>@endif
</header>
@if(application.cost() == null)
  <p class="note warn">${YarnApplication.isId(application.id()) ? Say.text("YARN's figures for it have not been collected yet.") : Say.text("It ran outside YARN, so it is not metered.")}</p>
@elseif(application.state() == ApplicationSummary.State.STALE)
  <p class="note warn">${Say.html("YARN has not shown it since {0}, so its end and its final usage are not known.", @`@template.time(application.readAt())`)}</p>
@endif
@if(!application.attributed())
  <p class="note">${Say.text("No run has a claim on it: no hook saw it, or their events have not come yet.")}</p>
@endif
<dl class="facts">
  <div><dt>${Say.text("User")}</dt><dd>@template.applicationUser(application)</dd></div>
  @if(application.job() != null)
    @template.fact(Say.text("Job"), application.job())
  @endif
  @if(view.schedulerJob() != null)
    <div><dt>${Say.text("Scheduled by")}</dt><dd>@if(view.schedulerJob().execution() == null)${Say.told(view.schedulerJob().inWords())}@else<a href="${Href.to(ApplicationsPage.PATH).with("execution", view.schedulerJob().execution()).toString()}">${Say.told(view.schedulerJob().inWords())}</a>@endif</dd></div>
  @endif
  @if(application.cost() != null)
    <div><dt>${Say.text("Queue")}</dt><dd><a href="${Href.to(ApplicationsPage.PATH).with("queue", application.queue()).toString()}">${application.queue()}</a></dd></div>
    @template.fact(label = application.live() ? Say.text("Cost so far") : Say.text("Cost"), value = Money.inWords(application.cost(), view.billing()))
    @if(view.idle() != null)
      @template.fact(label = Say.text("Of which idle"), value = Say.text("{0}, {1}||share", Money.inWords(view.idle(), view.billing()), Money.percent(view.idle(), application.cost())))
    @endif
    @if(!view.waste().nothing())
      @template.fact(Say.text("Of which failed"), Money.inWords(view.waste(), view.billing()))
    @endif
    <div><dt>${Say.text("Started")}</dt><dd>@template.time(application.startedAt())</dd></div>
    <div><dt>${application.finishedAt() == null ? Say.text("Last read") : Say.text("Ended")}</dt><dd>@template.time(at = application.finishedAt() == null ? application.readAt() : application.finishedAt())</dd></div>
  @endif
</dl>
<div class="split with-aside">
  <div class="stack">
    @if(!view.targets().isEmpty())
      @template.applicationTargets(page)
    @endif
    @if(application.attributed() || !view.rest().isEmpty())
      @template.applicationStatements(page)
    @endif
  </div>
  <div class="stack">
    @if(!view.users().isEmpty())
      <section class="panel" id="users">
        <header><h2>${Say.text("Users")}</h2>@if(view.userCount() > view.users().size())<span class="aside muted">${Say.text("the costliest of {0}", Words.number(view.userCount()))}</span>@endif</header>
        <table>
          <tbody>
          @for(var user : view.users())
            <tr>
              <td class="name">${user.name()}@for(String job : user.jobs())<div class="muted small">${job}</div>@endfor</td>
              <td class="figure">@if(application.cost() != null)${Money.inWords(user.cost(), view.billing())}@endif</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </section>
    @endif
    @if(application.cost() != null)
      <section class="panel" id="details">
        <header><h2>${Say.text("In YARN")}</h2></header>
        <dl class="properties">
          @template.fact(Say.text("Type"), application.type())
          @template.fact(Say.text("Cluster"), application.cluster())
          @template.fact(Say.text("Ran as"), application.yarnUser())
          @template.fact(Say.text("Vcore-hours"), Money.hours(application.cost().vcoreHours()))
          @template.fact(Say.text("GiB-hours"), Money.hours(application.cost().gibHours()))
        </dl>
      </section>
    @endif
    @if(view.consumption() != null)
      @template.consumed(view.consumption())
    @endif
  </div>
</div>
`)

@import dev.wakeline.collector.ranger.PolicyState.Status
@param RangerPage page
<section class="panel" id="policies">
  <header>
    <h2>${Say.text("Our policies")}</h2>
    @if(page.total() > 0)<nav class="views aside" aria-label="${Say.text("State")}">@template.tabLinks(page.filters())</nav>@endif
  </header>
  @if(page.total() == 0)
    <p class="empty">${Say.html("None yet. They come from <a href='{0}'>domains</a> that have rules and members, from approved requests, and from masked columns.", "/domains")}</p>
  @elseif(page.report().items().isEmpty())
    <p class="empty">${Say.text("No policy is in this state.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Our policies")}">
      <table>
        <thead><tr><th>${Say.text("State")}</th><th>${Say.text("Purpose||of a policy")}</th><th>${Say.text("Cluster")}</th><th class="figure">${Say.text("Id in Ranger")}</th><th>${Say.text("Since||a policy's state")}</th><th class="figure">${Say.text("Actions")}</th></tr></thead>
        <tbody>
        @for(var policy : page.report().items())
          <tr>
            <td class="tight"><span class="state ${RangerPage.tone(policy.state())}">${RangerPage.inWords(policy.state())}</span></td>
            <td class="name">
              ${Say.told(policy.description())}
              @if(policy.reason() != null)
                <div class="${policy.state() == Status.APPLIED ? "warn" : "muted"}">${Say.told(policy.reason())}</div>
              @endif
            </td>
            <td class="tight muted" translate="no">${policy.cluster()}</td>
            <td class="figure">@if(policy.policyId() == null)@template.none(Say.text("Nothing yet"))@else${policy.policyId()}@endif</td>
            <td class="tight muted">@template.time(policy.since())</td>
            <td>
              @if(policy.state() == Status.OVERRULED)
                <form class="row-actions" method="post" action="${RangerPage.APPLY_AGAIN}">
                  <input type="hidden" name="kind" value="${policy.kind()}">
                  <button name="key" value="${policy.key()}" title="${Say.text("Overwrites what was done in Ranger, which stands until then.")}">${Say.text("Apply again")}</button>
                </form>
              @endif
            </td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.pager(page.pager())
</section>

@import dev.wakeline.collector.access.RequestDesk
@param AccessPage page
@param AccessPage.Form form
!{var title = page.own().isEmpty() || page.isWaiting() ? Say.text("Request access") : Say.text("Ask for longer");}
<section class="panel" id="ask">
  <header><h2>${title}</h2></header>
  @if(form.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(form.refusal())}</p>@endif
  @for(var request : page.own())
    <p class="note">${Say.html("Your <a href='{0}'>request {1}</a>, until {2}: {3}", RequestPage.href(request.id()), request.id(), request.lastDay(), Say.told(request.stateInWords()))}</p>
  @endfor
  @if(page.table().urn().isInMetastore() && !page.table().dropped())
    <dl class="properties"><div><dt>${Say.text("Approvers")}</dt><dd id="approvers">@template.approvers(page.approvers())</dd></div></dl>
  @endif
  @if(form.refusal() != null || (page.obstacle() == null && !page.isWaiting()))
    <form class="request-form" method="post" action="${AccessPage.href(page.table().urn()).toString()}" aria-label="${title}">
      <label>${Say.text("Reason||for a request")}
        <textarea name="reason" rows="4" maxlength="${RequestDesk.MAX_TEXT}" required>${form.reason()}</textarea>
        <small>${Say.text("The domain's admins and Wakeline's can read it.")}</small>
      </label>
      <label>${Say.text("Last day||of access")}
        <input name="until" type="date" value="${form.until()}" min="${page.today().lastDay().toString()}" max="${page.latestDay().toString()}" required>
        <small>${Say.text("You can read the table to the end of that day in {0}. A year at most.", page.today().zone().getId())}</small>
      </label>
      <div class="buttons"><button class="primary">${Say.text("Send the request")}</button></div>
    </form>
  @elseif(page.obstacle() != null)
    <p class="empty" id="obstacle">${Say.told(page.obstacle())}</p>
  @endif
</section>

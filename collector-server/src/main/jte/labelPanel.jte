@import dev.wakeline.collector.labels.Label
@import dev.wakeline.collector.sensitive.Decider
@param SensitiveColumnPage page
@param dev.wakeline.collector.sensitive.LabelView label
!{var rights = page.rights();}
!{var sample = label.sample();}
!{var confirmed = label.state() == Label.State.CONFIRMED;}
!{var rejected = label.state() == Label.State.REJECTED;}
!{var confirm = page.action(ConfirmPage.PATH, label.dataClass());}
!{var mayConfirm = rights.mayConfirm() && label.column() != null;}
!{var mayReject = !rejected && rights.mayReject(label);}
!{var mayWithdraw = (confirmed || rejected) && rights.mayWithdraw(label);}
<section class="panel label" id="label-${label.dataClass()}">
  <header><h2>${LabelWords.dataClass(label.dataClass())}</h2>@template.labelState(label.state())<span class="muted">${Say.text("Grade: {0}", Say.toldAsText(label.grade()))}</span></header>
  <div class="grounds">
    <p>${Say.told(label.evidence())}@if(sample != null) <span class="muted">@template.time(sample.at())</span>@endif</p>
    @if(sample != null && sample.missedAt() != null)<p class="muted">${Say.html("The sample of {0} no longer shows it. The label stays, since a mask on the sampler's account looks the same.", @`@template.time(sample.missedAt())`)}</p>@endif
    @if(label.origin() == Label.Origin.NAMESAKE)<p class="muted">${Say.text("This is another table, so the label is up for review. Any mask stays on the name until then.")}</p>@endif
    @if(label.column() == null && !rejected)<p class="muted">${Say.text("Label the columns that hold it, and then reject this. Only their copies will be labelled from there on.")}</p>@endif
    @if(rejected)<p class="muted">${Say.text("The label stops here, and does not go on downstream.")}</p>@endif
  </div>
  @if(!label.path().isEmpty())
    <div class="scroll tall path" tabindex="0" role="group" aria-label="${Say.text("The way of {0}", LabelWords.dataClass(label.dataClass()))}">
      <table>
        <thead><tr><th>${Say.text("From||a column")}</th><th>${Say.text("Its values are")}</th><th>${Say.text("For||a target")}</th><th>${Say.text("Job")}</th><th>${Say.text("Last run")}</th></tr></thead>
        <tbody>@for(var hop : label.path())<tr><td class="name">@template.placeLink(hop.from())</td>@template.jobUseCells(hop.by())</tr>@endfor</tbody>
      </table>
    </div>
  @endif
  @if(mayConfirm || mayReject || mayWithdraw)
    <footer>
      @if(mayConfirm)
        <a class="action ${confirmed || rejected ? "" : "primary"}" href="${confirm.toString()}">${confirmed ? Say.text("Review the mask…") : Say.text("Confirm…")}</a>
        @if(!label.path().isEmpty())<a class="action" href="${confirm.with("path", true).toString()}">${Say.text("Confirm the whole path…")}</a>@endif
      @endif
      @if(mayWithdraw)<form method="post" action="${page.action(SensitiveColumnPage.WITHDRAW, label.dataClass()).toString()}"><button>${confirmed ? Say.text("Withdraw, and lift the mask") : Say.text("Withdraw the rejection")}</button></form>@endif
      @if(mayReject)
        <form class="aside" method="post" action="${page.action(SensitiveColumnPage.REJECT, label.dataClass()).toString()}">
          <input name="note" value="${page.noteOn(label.dataClass())}" maxlength="${Decider.MAX_NOTE}" placeholder="${Say.text("Why the label is wrong")}" aria-label="${Say.text("Why the label is wrong")}" required>
          <button>${Say.text("Reject||a label")}</button>
        </form>
      @endif
    </footer>
  @endif
</section>

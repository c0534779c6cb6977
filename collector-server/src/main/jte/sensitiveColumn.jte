@import dev.wakeline.collector.labels.Decision
@param SensitiveColumnPage page
!{var report = page.report();}
!{var place = report.place();}
!{var masking = page.masking();}
!{var table = Href.dataset(place.urn(), place.incarnation(), place.dropped());}
!{var bypassing = report.labels().isEmpty() ? null : report.labels().get(0).bypassedBy();}
@template.layout(title = place.label(), status = page.status(), content = @`
<header class="heading">
  <h1>${place.label()}</h1>
  @if(place.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
  <a class="aside" href="${table.with("column", place.column()).toString()}">${place.column() == null ? Say.text("Open the table") : Say.text("Trace this column")}</a>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal().detail())}</p>@endif
<dl class="facts" id="masking">
  @if(!report.type().isEmpty())<div><dt>${Say.text("Type")}</dt><dd><code>${report.type()}</code></dd></div>@endif
  @if(place.column() != null)<div><dt>${Say.text("Last sampled")}</dt><dd>@if(report.sampledAt() == null)<span class="muted">${Say.text("never")}</span>@else<a href="${TableSamplePage.href(place.urn()).toString()}">@template.time(report.sampledAt())</a>@endif</dd></div>@endif
  <div><dt>${Say.text("Masking")}</dt><dd>@template.maskState(masking) @if(masking.type() != null)<code>${masking.type()}</code>@endif @if(masking.note() != null)<span class="aside-note">${Say.told(masking.note())}</span>@endif</dd></div>
  @if(!masking.exempt().isEmpty())<div><dt>${Say.text("Exempt")}</dt><dd>${String.join(", ", masking.exempt())}</dd></div>@endif
</dl>
@if(bypassing != null && !bypassing.isEmpty())@template.bypass(bypassing, bypassing.size())@endif
<div class="stack">
  @for(var label : report.labels())@template.labelPanel(page, label)@endfor
  @if(report.labels().isEmpty())<section class="panel"><p class="empty">${Say.text("It has no label: no sample found a sensitive class here, and lineage brings none.")}</p></section>@endif
  @if(page.rights().mayConfirm() && place.column() != null && !page.otherClasses().isEmpty())
    <form class="controls" id="add-label" method="get" action="${ConfirmPage.PATH}">
      <input type="hidden" name="urn" value="${place.urn().toString()}"><input type="hidden" name="incarnation" value="${place.incarnation()}"><input type="hidden" name="column" value="${place.column()}">
      <label>${Say.text("Label it as")} <select name="class">@for(var name : page.otherClasses())<option value="${name}">${LabelWords.dataClass(name)}</option>@endfor</select></label>
      <button>${Say.text("Review…")}</button>
    </form>
  @endif
  @if(!report.uses().isEmpty())
    <section class="panel" id="uses">
      <header><h2>${Say.text("What jobs do with it")}</h2>@if(report.totalUses() > report.uses().size())<span class="muted">${Say.text("the latest {0} of {1}||uses", report.uses().size(), Words.number(report.totalUses()))}</span>@endif</header>
      <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("What jobs do with it")}">
        <table>
          <thead><tr><th>${Say.text("Its values are")}</th><th>${Say.text("For||a target")}</th><th>${Say.text("Job")}</th><th>${Say.text("Last run")}</th></tr></thead>
          <tbody>@for(var use : report.uses())<tr>@template.jobUseCells(use)</tr>@endfor</tbody>
        </table>
      </div>
    </section>
  @endif
  @if(!report.decisions().isEmpty())
    <section class="panel" id="decisions">
      <header><h2>${Say.text("Decisions")}</h2></header>
      <ul class="entries">
        @for(var entry : report.decisions())
          !{var decision = entry.decision();}
          !{var name = LabelWords.dataClass(entry.dataClass());}
          <li>
            @if(decision.confirms())${Say.text("{0} confirmed the label {1}.", decision.by(), name)}@elseif(decision.verdict() == Decision.Verdict.REJECTED)${Say.text("{0} rejected the label {1}.", decision.by(), name)}@else${Say.text("{0} withdrew the decision on the label {1}.", decision.by(), name)}@endif
            @if(!decision.note().isEmpty())<q>${decision.note()}</q>@endif
            <div class="meta">@template.time(decision.at())@if(decision.mask() != null)<code>${decision.mask().type().name()}</code>@if(!decision.mask().exempt().isEmpty())<span>${Say.text("for all but {0}", String.join(", ", decision.mask().exempt()))}</span>@endif@endif</div>
          </li>
        @endfor
      </ul>
    </section>
  @endif
</div>
`)

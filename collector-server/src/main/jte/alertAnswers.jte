@param AlertPage page
!{var alert = page.alert();}
<section class="panel" id="answers">
  <header><h2>${Say.text("Answer||alert")}</h2></header>
  <div class="answers">
    @if(alert.acknowledgedAt() == null && !Visit.mayEdit())
      <p class="muted">${Say.text("Nobody has acknowledged it yet.")}</p>
    @elseif(alert.acknowledgedAt() == null)
      <form class="controls" method="post" action="${page.action("acknowledge")}">
        <input name="note" maxlength="500" aria-label="${Say.text("Note")}" placeholder="${Say.text("A note, such as who is on it")}">
        <button class="primary">${Say.text("Acknowledge")}</button>
      </form>
    @else
      <p>@if(alert.note() == null)${Say.html("Acknowledged {0}", @`@template.time(alert.acknowledgedAt())`)}@else${Say.html("Acknowledged {0}: {1}", @`@template.time(alert.acknowledgedAt())`, alert.note())}@endif</p>
    @endif
    @if(alert.mutedUntil() == null && Visit.mayEdit())
      <form class="controls" method="post" action="${page.action("mute")}">
        <label for="until">${Say.text("Through (UTC)")}</label>
        <input type="date" id="until" name="until" required min="${page.today().toString()}" value="${page.today().plusDays(7).toString()}">
        <button>${Say.text("Mute the table")}</button>
      </form>
    @elseif(alert.mutedUntil() != null)
      <form class="controls" method="post" action="${page.action("unmute")}">
        <span>${Say.html("No alert on this table is sent until {0}", @`@template.time(alert.mutedUntil())`)}</span>
        @if(Visit.mayEdit())<button>${Say.text("Unmute")}</button>@endif
      </form>
    @endif
  </div>
</section>

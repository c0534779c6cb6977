@import dev.wakeline.collector.identity.IdentityRule
@param IdentityPage page
!{var form = page.form();}
@template.layout(title = Say.text("Identity rules"), status = page.status(), content = @`
<header class="heading">
  <h1>${page.id() == 0 ? Say.text("Identity rules") : Say.text("Identity rule {0}", page.id())}</h1>
  @if(page.id() != 0)<a href="${IdentityPage.PATH}">${Say.text("All rules")}</a>@endif
  <p class="subtitle muted">${Say.text("Which names are one dataset. A rule holds for the past too, and removing it undoes that.")}</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
<div class="stack">
  @if(page.preview() != null)@template.ruleEffect(page.preview().effect())@endif
  @if(page.removing())
    @if(page.preview() != null && Visit.mayAdminister())
      <form id="remove" method="post" action="${IdentityPage.removal(page.id()).toString()}"><button class="primary">${Say.text("Remove rule {0}", page.id())}</button></form>
    @endif
  @elseif(Visit.mayAdminister())
    <form class="panel declaration" id="rule" method="post" action="${page.action().toString()}" aria-label="${Say.text("Rule")}">
      <label>${Say.text("Kind")}
        <select name="kind">
          @for(var kind : IdentityRule.Kind.values())<option value="${kind.lowerCase()}" selected="${kind.lowerCase().equals(form.kind())}">${IdentityPage.inWords(kind)}</option>@endfor
        </select>
        <small>${Say.text("An alias is another address of a server or a folder, such as a replica. Shards are the parts of one table. A move takes history to a new address.")}</small>
      </label>
      <label>${Say.text("Date")} <input name="date" value="${form.date()}" placeholder="2026-03-09" spellcheck="false"><small>${Say.text("Optional. After a move's date the old name is free for another table. From the date of shards, runs are expected to read them.")}</small></label>
      <label class="whole-row">${Say.text("From||rule")} <textarea name="from" rows="4" required spellcheck="false" placeholder="mysql://db{n=00..15}:3306/shop_{n}.orders_{00..63}" translate="no">${form.from()}</textarea><small>${Say.text("One on each line: a table, a folder, a server such as hdfs://nn1:8020, or database.*. {00..15} is a range, {a,b} a choice, and {n} repeats {n=00..15}.")}</small></label>
      <label class="whole-row">${Say.text("To||rule")} <input name="to" value="${form.to()}" placeholder="mysql://orders:3306/shop.orders" translate="no" spellcheck="false"><small>${Say.text("The name to go by. Leave it empty to have a server's letter case ignored.")}</small></label>
      <div class="whole-row">
        <button name="preview" value="true" class="${page.preview() == null ? "primary" : null}">${Say.text("Preview")}</button>
        <button class="${page.preview() == null ? null : "primary"}">${page.id() == 0 ? Say.text("Add the rule") : Say.text("Save")}</button>
      </div>
    </form>
  @endif
  <section class="panel" id="rules">
    <header><h2>${Say.text("In force")}</h2></header>
    @if(page.rules().isEmpty())
      <p class="empty">${Say.text("There are no rules, so each address is a dataset of its own.")}</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th class="figure">#</th><th>${Say.text("Kind")}</th><th>${Say.text("From||rule")}</th><th>${Say.text("To||rule")}</th><th>${Say.text("Date")}</th>@if(Visit.mayAdminister())<th>${Say.text("Actions")}</th>@endif</tr></thead>
          <tbody>
          @for(var rule : page.rules())
            <tr>
              <td class="figure">${rule.id()}</td>
              <td class="tight">${IdentityPage.inWords(rule.kind())}</td>
              <td class="name">@for(var pattern : rule.patterns())<div><code>${pattern}</code></div>@endfor</td>
              <td class="name"><code>${rule.to()}</code></td>
              <td class="tight">@if(rule.date() != null)@template.time(rule.date())@endif</td>
              @if(Visit.mayAdminister())<td class="tight several"><a href="${IdentityPage.href(rule).toString()}">${Say.text("Change||verb")}</a> <a href="${IdentityPage.removal(rule.id()).toString()}">${Say.text("Remove…")}</a></td>@endif
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>
`)

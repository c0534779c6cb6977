@import dev.wakeline.collector.identity.IdentityRule
@param IdentityPage page
!{var form = page.form();}
@template.layout(title = "Identity rules", status = page.status(), content = @`
<header class="heading">
  <h1>${page.id() == 0 ? "Identity rules" : "Identity rule " + page.id()}</h1>
  @if(page.id() != 0)<a href="${IdentityPage.PATH}">All rules</a>@endif
  <p class="subtitle muted">Which names are one dataset. A rule holds for the past too, and removing it undoes that.</p>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${page.refusal()}</p>@endif
<div class="stack">
  @if(page.preview() != null)@template.ruleEffect(page.preview().effect())@endif
  @if(page.removing())
    @if(page.preview() != null)
      <form id="remove" method="post" action="${IdentityPage.removal(page.id()).toString()}"><button class="primary">Remove rule ${page.id()}</button></form>
    @endif
  @else
    <form class="panel declaration" id="rule" method="post" action="${page.action().toString()}" aria-label="Rule">
      <label>Kind
        <select name="kind">
          @for(var kind : IdentityRule.Kind.values())<option value="${kind.lowerCase()}" selected="${kind.lowerCase().equals(form.kind())}">${IdentityPage.inWords(kind)}</option>@endfor
        </select>
        <small>An alias is another address of a server or a folder, such as a replica. Shards are the parts of one table. A move takes history to a new address.</small>
      </label>
      <label>Date <input name="date" value="${form.date()}" placeholder="2026-03-09" spellcheck="false"><small>Optional. After a move's date the old name is free for another table. From the date of shards, runs are expected to read them.</small></label>
      <label class="whole-row">From <textarea name="from" rows="4" required spellcheck="false" placeholder="mysql://db{n=00..15}:3306/shop_{n}.orders_{00..63}">${form.from()}</textarea><small>One on each line: a table, a folder, a server such as hdfs://nn1:8020, or database.*. {00..15} is a range, {a,b} a choice, and {n} repeats {n=00..15}.</small></label>
      <label class="whole-row">To <input name="to" value="${form.to()}" placeholder="mysql://orders:3306/shop.orders" spellcheck="false"><small>The name to go by. Leave it empty to have a server's letter case ignored.</small></label>
      <div class="whole-row">
        <button name="preview" value="true" class="${page.preview() == null ? "primary" : null}">Preview</button>
        <button class="${page.preview() == null ? null : "primary"}">${page.id() == 0 ? "Add the rule" : "Save"}</button>
      </div>
    </form>
  @endif
  <section class="panel" id="rules">
    <header><h2>In force</h2></header>
    @if(page.rules().isEmpty())
      <p class="empty">There are no rules, so each address is a dataset of its own.</p>
    @else
      <div class="scroll">
        <table>
          <thead><tr><th class="figure">#</th><th>Kind</th><th>From</th><th>To</th><th>Date</th><th></th></tr></thead>
          <tbody>
          @for(var rule : page.rules())
            <tr>
              <td class="figure">${rule.id()}</td>
              <td class="tight">${IdentityPage.inWords(rule.kind())}</td>
              <td class="name">@for(var pattern : rule.patterns())<div><code>${pattern}</code></div>@endfor</td>
              <td class="name"><code>${rule.to()}</code></td>
              <td class="tight">@if(rule.date() != null)@template.time(rule.date())@endif</td>
              <td class="tight several"><a href="${IdentityPage.href(rule).toString()}">Change</a> <a href="${IdentityPage.removal(rule.id()).toString()}">Remove…</a></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
</div>
`)

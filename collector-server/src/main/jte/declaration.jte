@param DeclarationPage page
!{var stored = page.stored();}
!{var title = stored != null ? stored.declaration().name() : page.ofReport() ? Say.text("Declare a report") : Say.text("Declare a script");}
@template.layout(title = title, status = page.status(), content = @`
<header class="heading">
  <h1>${title}</h1>
  @if(stored != null)<span class="tag">${page.ofReport() ? Say.text("declared report") : Say.text("declared script")}</span><span class="muted">@template.time(stored.since())</span>@endif
  <a href="${DeclarationsPage.PATH}">${Say.text("All declarations")}</a>
</header>
@if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
@if(stored != null)
  @if(!stored.doubts().isEmpty())<div class="note warn" id="doubts">@template.doubts(stored.doubts())</div>@endif
  <dl class="facts">
    <div><dt>${Say.text("Reads||datasets")}</dt><dd class="several">@for(var name : stored.declaration().inputs())<a href="${Href.dataset(name).toString()}">${name.label()}</a> @endfor</dd></div>
    <div><dt>${page.ofReport() ? Say.text("Lineage and cost") : Say.text("Writes||datasets")}</dt><dd class="several">@for(var name : stored.declaration().outputs())<a href="${Href.dataset(name).toString()}">${name.label()}</a> @endfor</dd></div>
  </dl>
@endif
@if(Visit.mayEdit())
  @template.declarationForm(page)
@elseif(stored == null)
  <p class="panel empty">${Say.text("Only editors and admins may declare lineage.")}</p>
@else
  <section class="panel" id="declared">
    <dl class="properties">
      @template.fact(Say.text("Owner"), stored.declaration().owner())
      @if(stored.declaration().description() != null)@template.fact(Say.text("Description"), stored.declaration().description())@endif
    </dl>
    @if(page.fields().sql() != null)<pre class="scroll tall ruled" tabindex="0">${page.fields().sql()}</pre>@endif
  </section>
@endif
`)

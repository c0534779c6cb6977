@param java.util.List<dev.wakeline.collector.declaring.DeclarationView> views
<div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Declarations")}">
  <table>
    <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Reads and writes")}</th><th class="wide-only">${Say.text("Owner")}</th><th class="wide-only">${Say.text("Declared||time")}</th></tr></thead>
    <tbody>
    @for(var view : views)
      !{var declared = view.declaration();}
      <tr>
        <td class="name"><a href="${DeclarationPage.href(declared.name()).toString()}">${declared.name()}</a>
          <div class="meta"><span>${Say.told(view.kind())}</span>@if(!view.doubts().isEmpty())<span class="tag warn">${Say.text("in doubt")}</span>@endif</div></td>
        <td>${DeclarationsPage.flowOf(declared)}@template.doubts(view.doubts())</td>
        <td class="wide-only">${declared.owner()}</td>
        <td class="wide-only tight">@template.time(view.since())</td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

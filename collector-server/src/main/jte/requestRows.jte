@import dev.wakeline.collector.access.RequestView
@param java.util.List<RequestView> requests
@param boolean withTable = true
<div class="scroll">
  <table>
    <thead><tr><th>${Say.text("Request||access")}</th>@if(withTable)<th>${Say.text("Table")}</th>@endif<th>${Say.text("Asked by")}</th><th>${Say.text("State")}</th><th>${Say.text("Last day||of access")}</th><th>${Say.text("Reason||for a request")}</th></tr></thead>
    <tbody>
      @for(var request : requests)
        <tr>
          <td class="tight"><a href="${RequestPage.href(request.id()).toString()}">${Say.text("Request {0}", request.id())}</a></td>
          @if(withTable)<td class="name"><a href="${AccessPage.href(request.urn()).toString()}">${request.urn().label()}</a></td>@endif
          <td class="word"><a href="${RequestWords.person(request.asker()).toString()}">${request.asker()}</a></td>
          <td>@template.requestState(request)</td>
          <td class="tight muted" title="${Words.time(request.endsAt())}">${request.lastDay().toString()}</td>
          <td class="request-reason muted">${Words.excerpt(request.reason(), 200)}</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>

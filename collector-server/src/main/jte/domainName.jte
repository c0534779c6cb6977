@param String name
@if(name == null)<span class="muted">${Say.text("no domain")}</span>@else<a href="${DomainPage.href(name).toString()}">${name}</a>@endif

@param java.util.List<String> names
@param java.util.Set<String> withoutAccount
@if(names.isEmpty())
  <span class="muted">${Say.text("none")}</span>
@else
  <ul class="several">
    @for(var name : names)
      <li><a href="${Href.to("/person").with("name", name).toString()}">${name}</a>@if(withoutAccount.contains(name)) <span class="muted small" title="${Say.text("Nobody has signed in or been added under this name. Ranger gets it as it is written.")}">${Say.text("(no account)")}</span>@endif</li>
    @endfor
  </ul>
@endif

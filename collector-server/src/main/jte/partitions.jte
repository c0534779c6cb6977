@param java.util.List<String> names
@param int count
@if(count == 1 && names.size() == 1)
  <code>${names.get(0)}</code>
@elseif(count > 0)
  <details>
    <summary>${Words.count(count, "partition")}</summary>
    <ul class="scroll short" tabindex="0">
      @for(String name : names)
        <li><code>${name}</code></li>
      @endfor
      @if(count > names.size())
        <li class="muted">${Say.text("and {0} that the source did not list", Words.number(count - names.size()))}</li>
      @endif
    </ul>
  </details>
@endif

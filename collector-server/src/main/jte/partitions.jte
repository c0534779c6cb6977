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
        <li class="muted">and ${Words.number(count - names.size())} that the source did not list</li>
      @endif
    </ul>
  </details>
@endif

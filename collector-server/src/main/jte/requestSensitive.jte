@import dev.wakeline.collector.access.RequestView.Sensitive
@param java.util.List<Sensitive> labels
<section class="panel" id="sensitive">
  <header><h2>${Say.text("Sensitive data in the table")}</h2></header>
  @if(labels == null)
    <p class="empty">${Say.text("That is not known just now.")}</p>
  @elseif(labels.isEmpty())
    <p class="empty">${Say.text("No column has a label. One that was never sampled may still be sensitive.")}</p>
  @else
    <p class="note warn">${Say.text("The grant covers every column. Ranger's masks still apply.")}</p>
    <ul class="entries scroll tall" tabindex="0" aria-label="${Say.text("Sensitive data in the table")}">
      @for(var label : labels)
        <li>
          @if(label.column() == null)<span class="unknown">${Say.text("some column")}</span>@else<code>${label.column()}</code>@endif
          <span class="tag warn">${Say.told(label.dataClass())}</span>
          <span class="muted small">${Say.told(label.grade())} · ${Say.told(label.state().lowerCase())}</span>
        </li>
      @endfor
    </ul>
  @endif
</section>

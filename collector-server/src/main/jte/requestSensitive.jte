@import dev.wakeline.collector.labels.LabelTag
@param java.util.List<LabelTag> labels
@param dev.wakeline.collector.identity.Urn table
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
          @template.labelTag(label, SensitiveColumnPage.href(table, 1, false, label.column()))
          <span class="muted small">${Say.told(label.grade())} · ${LabelWords.state(label.state())}</span>
        </li>
      @endfor
    </ul>
  @endif
</section>

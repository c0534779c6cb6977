@param java.util.List<dev.wakeline.collector.schema.Difference> differences
<ul class="entries feed scroll tall">
  @for(var difference : differences)
    <li>@template.risk(difference.risk())<code>${Say.told(difference.text())}</code></li>
  @endfor
</ul>

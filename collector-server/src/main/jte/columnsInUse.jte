@param java.util.List<String> columns
@param Href page
@param Href whatIf
<section class="panel" id="columns-in-use">
  <header><h2>Columns in use</h2><span class="muted">those that jobs write to it or read from it</span>@if(whatIf != null)<a class="aside" href="${whatIf.toString()}">What if it changes?</a>@endif</header>
  <ul class="entries scroll tall">
    @for(String column : columns)
      <li><a href="${page.with("column", column).toString()}" title="Trace this column"><code>${column}</code></a></li>
    @endfor
  </ul>
</section>

@param dev.wakeline.collector.sources.SourceView source
@param boolean alone
<details open="${alone || source.gapCount() <= 3}">
  <summary>${Words.count(source.gapCount(), "gap")}@if(source.gapCount() > source.gaps().size()), of which the newest ${source.gaps().size()} are listed@endif</summary>
  <ul>
    @for(var gap : source.gaps())
      <li>
        @template.state(gap.kind().lowerCase())
        <span>${gap.events() == null ? "number unknown" : Words.count(gap.events(), "event")}</span>
        <span class="muted">
          from @if(gap.from() == null)an unknown time@else@template.time(gap.from())@endif
          @if(gap.until() != null) to @template.time(gap.until())@endif
        </span>
        <span>${gap.reason()}</span>
      </li>
    @endfor
  </ul>
</details>

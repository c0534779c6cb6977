@param dev.wakeline.collector.sources.SourceView source
@param boolean alone
<details open="${alone || source.gapCount() <= 3}">
  <summary>@if(source.gapCount() > source.gaps().size())${Say.text("{0}, of which the newest {1} are listed", Words.count(source.gapCount(), "gap"), source.gaps().size())}@else${Words.count(source.gapCount(), "gap")}@endif</summary>
  <ul>
    @for(var gap : source.gaps())
      <li>
        @template.state(gap.kind().lowerCase())
        <span>${gap.events() == null ? Say.text("number unknown") : Words.count(gap.events(), "event")}</span>
        <span class="muted">
          @if(gap.from() == null)${Say.text("from an unknown time")}@else${Say.html("from {0}||time", @`@template.time(gap.from())`)}@endif
          @if(gap.until() != null) ${Say.html("to {0}||time", @`@template.time(gap.until())`)}@endif
        </span>
        <span>${Say.told(gap.reason())}</span>
      </li>
    @endfor
  </ul>
</details>

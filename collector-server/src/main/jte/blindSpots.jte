@import dev.wakeline.collector.timeline.BlindSpot
@import java.util.List
@param String title
@param List<BlindSpot> spots
@param int count
@if(count > 0)
  <section class="panel" id="blind-spots">
    <header>
      <h2>${title}</h2>
      @if(count > spots.size())<span class="muted">${Say.text("{0} of {1}||listed", spots.size(), Words.number(count))}</span>@endif
    </header>
    <ul class="entries dated">
      @for(var spot : spots)
        <li>
          <div><span class="tag warn">${Say.told(spot.kind().lowerCase().replace('_', ' '))}</span></div>
          <div>
            ${Say.told(spot.text())}
            <div class="meta">
              @if(spot.from() != null)<span>${Say.html("from {0}||time", @`@template.time(spot.from())`)}</span>@endif
              @if(spot.until() != null)<span>${Say.html("to {0}||time", @`@template.time(spot.until())`)}</span>@endif
              @if(spot.runId() != null)<a href="${Href.run(spot.runId()).toString()}">${Say.text("Run")}</a>@endif
              @if(spot.sourceId() != null)<a href="${Href.to("/sources").with("id", spot.sourceId()).toString()}">${Say.text("Source||collector")}</a>@endif
            </div>
          </div>
        </li>
      @endfor
    </ul>
  </section>
@endif

@param TableSamplePage page
!{var sample = page.sample();}
@template.layout(title = Say.text("Sampling of {0}", sample.urn().label()), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.html("Sampling of {0}", @`<a href="${Href.dataset(sample.urn()).toString()}">${sample.urn().label()}</a>`)}</h1>
  @template.samplingState(sample.state())
  <p class="subtitle muted" id="sampled">
    @if(sample.sampledAt() == null)${Say.text("No rows have been read yet.")}
    @elseif(sample.partition() == null)${Say.html("Last read at {0}.", @`@template.time(sample.sampledAt())`)}
    @else${Say.html("Last read at {0}, in the partition <code>{1}</code>.", @`@template.time(sample.sampledAt())`, sample.partition())}
    @endif
  </p>
</header>
@if(sample.failure() != null)<p id="failure" class="note bad">${Say.text("The last try failed: {0}.", Say.told(sample.failure()))}</p>@endif
<section class="panel" id="columns">
  @if(sample.columns().isEmpty())
    <p class="empty">${Say.text("Its columns are not known, so it is not sampled.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
      <table>
        <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Verdict||on a column")}</th><th class="figure">${Say.text("Rows read||in a sample")}</th><th class="figure">${Say.text("With a value")}</th><th class="figure">${Say.text("Different values")}</th><th>${Say.text("What was found||by sampling")}</th></tr></thead>
        <tbody>
        @for(var column : sample.columns())
          <tr>
            <td class="name">${column.name()}</td>
            <td class="tight">
              @if(column.verdict().equals("sensitive"))<span class="tag warn">${Say.text("sensitive||a verdict")}</span>
              @elseif(column.verdict().equals("clean"))${Say.text("nothing found")}
              @elseif(column.verdict().equals("unclear"))<span class="tag">${Say.text("not enough to tell")}</span>
              @else<span class="muted">${Say.text("not read||a column")}</span>
              @endif
            </td>
            @if(column.sampled() == null)
              <td colspan="3"></td>
            @else
              <td class="figure">${Words.number(column.sampled())}</td>
              <td class="figure">${Words.number(column.filled())}</td>
              <td class="figure">${Words.number(column.distinct())}</td>
            @endif
            <td>
              @if(column.doubt() != null)<span class="muted">${Say.told(column.doubt())}</span>@endif
              @for(var found : column.findings())
                <div>
                  @if(found.embedded() == 0)${Say.html("<code>{0}</code> in {1} of {2}.", found.dataClass(), Words.number(found.matched()), Words.count(found.sampled(), "row"))}
                  @else${Say.html("<code>{0}</code> in {1} of {2}, in {3} of them within other text.", found.dataClass(), Words.number(found.matched()), Words.count(found.sampled(), "row"), Words.number(found.embedded()))}
                  @endif
                  @if(found.missedAt() != null)<div class="muted">${Say.html("That was at {0}. The last sample does not show it: the values are gone, or masked for the sampler's account.", @`@template.time(found.at())`)}</div>@endif
                </div>
              @endfor
            </td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>
`)

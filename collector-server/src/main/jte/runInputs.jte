@param java.util.List<dev.wakeline.collector.runs.RunView.InputView> inputs
!{var measured = inputs.stream().anyMatch(input -> input.rows() != null || input.bytes() != null);}
<section class="panel" id="inputs">
  <header><h2>Inputs</h2></header>
  @if(inputs.isEmpty())
    <p class="empty">No input was reported.</p>
  @else
    <div class="scroll tall">
      <table>
        <thead><tr><th>Name</th><th>Partitions</th>@if(measured)<th class="figure">Rows read</th><th class="figure">Size</th>@endif</tr></thead>
        <tbody>
        @for(var input : inputs)
          <tr>
            <td class="name">
              @template.touched(input.urn(), input.incarnation(), input.reportedAs())
              @if(input.shards() != null)<span class="${input.shards().missing().isEmpty() ? "tag" : "tag warn"}">${input.shards().inWords()}</span>@endif
              @if(input.throughView())<span class="tag">through a view</span>@endif
              @if(input.throughTemporaryTable())<span class="tag">through a temporary table</span>@endif
            </td>
            <td class="tight">
              @if(input.offsets().isEmpty())
                @template.partitions(input.partitions(), input.partitionCount())
              @else
                @template.partitions(ShownRun.offsets(input), input.offsets().size())
              @endif
            </td>
            @if(measured)
              <td class="figure">@template.known(value = input.rows() == null ? null : Words.number(input.rows()))</td>
              <td class="figure">@template.known(value = input.bytes() == null ? null : Words.size(input.bytes()))</td>
            @endif
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

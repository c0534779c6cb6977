@param java.util.List<dev.wakeline.collector.runs.RunView.InputView> inputs
!{var measured = inputs.stream().anyMatch(input -> input.rows() != null || input.bytes() != null);}
<section class="panel" id="inputs">
  <header><h2>${Say.text("Inputs")}</h2></header>
  @if(inputs.isEmpty())
    <p class="empty">${Say.text("No input was reported.")}</p>
  @else
    <div class="scroll tall">
      <table>
        <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Partitions")}</th>@if(measured)<th class="figure">${Say.text("Rows read")}</th><th class="figure">${Say.text("Size")}</th>@endif</tr></thead>
        <tbody>
        @for(var input : inputs)
          <tr>
            <td class="name">
              @template.touched(input.urn(), input.incarnation(), input.reportedAs())
              @if(input.shards() != null)<span class="${input.shards().missing().isEmpty() ? "tag" : "tag warn"}">${Say.told(input.shards().inWords())}</span>@endif
              @if(input.throughView())<span class="tag">${Say.text("through a view")}</span>@endif
              @if(input.throughTemporaryTable())<span class="tag">${Say.text("through a temporary table")}</span>@endif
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

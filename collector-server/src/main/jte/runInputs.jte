@param java.util.List<dev.wakeline.collector.runs.RunView.InputView> inputs
<section class="panel" id="inputs">
  <header><h2>Inputs</h2></header>
  @if(inputs.isEmpty())
    <p class="empty">No input was reported.</p>
  @else
    <div class="scroll tall">
      <table>
        <thead><tr><th>Name</th><th>Partitions</th></tr></thead>
        <tbody>
        @for(var input : inputs)
          <tr>
            <td class="name">
              @template.touched(input.urn(), input.incarnation(), input.reportedAs())
              @if(input.throughView())<span class="tag">through a view</span>@endif
              @if(input.throughTemporaryTable())<span class="tag">through a temporary table</span>@endif
            </td>
            <td class="tight">@template.partitions(input.partitions(), input.partitionCount())</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

@param ShownRun run
!{var measured = run.facts().outputs().stream().anyMatch(output -> output.bytes() != null);}
<section class="panel" id="outputs">
  <header><h2>${run.succeeded() ? Say.text("Outputs") : Say.text("Intended outputs")}</h2></header>
  @if(run.facts().outputs().isEmpty())
    <p class="empty">${Say.text("No output was reported.")}</p>
  @else
    <div class="scroll tall">
      <table>
        <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Mode")}</th><th>${Say.text("Partitions")}</th><th class="figure">${Say.text("Rows written")}</th>@if(measured)<th class="figure">${Say.text("Size")}</th>@endif</tr></thead>
        <tbody>
        @for(var output : run.facts().outputs())
          <tr>
            <td class="name">
              @template.touched(output.urn(), output.incarnation(), output.reportedAs())
              @if(output.sharedLocation())<span class="tag" title="${Say.text("Several tables lie over the files that were written")}">${Say.text("shared location")}</span>@endif
            </td>
            <td class="tight">${Say.told(run.mode(output))}</td>
            <td class="tight">@template.partitions(output.partitions(), output.partitionCount())</td>
            <td class="figure">@template.rows(output)</td>
            @if(measured)<td class="figure">@template.known(value = output.bytes() == null ? null : Words.size(output.bytes()))</td>@endif
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>

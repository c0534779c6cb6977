@param ShownRun run
!{var measured = run.facts().outputs().stream().anyMatch(output -> output.bytes() != null);}
<section class="panel" id="outputs">
  <header><h2>${run.succeeded() ? "Outputs" : "Intended outputs"}</h2></header>
  @if(run.facts().outputs().isEmpty())
    <p class="empty">No output was reported.</p>
  @else
    <div class="scroll tall">
      <table>
        <thead><tr><th>Name</th><th>Mode</th><th>Partitions</th><th class="figure">Rows written</th>@if(measured)<th class="figure">Size</th>@endif</tr></thead>
        <tbody>
        @for(var output : run.facts().outputs())
          <tr>
            <td class="name">
              @template.touched(output.urn(), output.incarnation(), output.reportedAs())
              @if(output.sharedLocation())<span class="tag" title="Several tables lie over the files that were written">shared location</span>@endif
            </td>
            <td class="tight">${run.mode(output)}</td>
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

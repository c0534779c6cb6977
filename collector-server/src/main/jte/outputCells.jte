@param ShownRun run
@if(run.facts().outputs().isEmpty())
  <td>@template.none(Say.text("No output was reported"))</td>
  <td class="figure">@template.none(Say.text("No output was reported"))</td>
@else
  !{var first = run.facts().outputs().get(0);}
  <td class="name">
    <a class="clipped-name" href="${Href.dataset(first.urn(), first.incarnation()).toString()}" title="${first.urn().label()}">${first.urn().label()}</a>
    @if(run.facts().outputs().size() > 1)
      <a class="muted" href="${run.href().toString()}#outputs">${Say.text("and {0} more", Words.number(run.facts().outputs().size() - 1))}</a>
    @endif
  </td>
  <td class="figure">@template.rows(first)</td>
@endif

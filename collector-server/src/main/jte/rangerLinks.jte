@import dev.wakeline.collector.ranger.Link
@param java.util.List<Link> links
<div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Connection||to Ranger")}">
  <table>
    <thead><tr><th>${Say.text("Cluster")}</th><th>${Say.text("Hive service")}</th><th>${Say.text("Last compared")}</th><th>${Say.text("State")}</th></tr></thead>
    <tbody>
    @for(var link : links)
      <tr>
        <td class="tight" translate="no">${link.cluster()}</td>
        <td class="tight" translate="no">${link.service()}</td>
        <td class="tight muted">@if(link.reachedAt() == null)@template.none(Say.text("Nothing yet"))@else@template.time(link.reachedAt())@endif</td>
        <td class="name">
          @if(link.trouble() != null)
            <span class="state failing">${Say.text("Failing||of Ranger")}</span>
            ${Say.told(link.trouble())} <span class="muted">${Say.text("Failing since {0}.", Words.time(link.troubleSince()))}</span>
          @elseif(link.reachedAt() == null)
            <span class="state">${Say.text("Not tried yet")}</span>
          @else
            <span class="state working">${Say.text("Connected||to Ranger")}</span>
            @if(!link.admin())<div class="warn">${Say.told(dev.wakeline.collector.ranger.LiveAccess.NO_ADMIN)}</div>@endif
            @if(!link.strays().isEmpty())
              <div class="muted">${Say.text("These policies have the label wakeline, but this catalog does not keep them: {0}.", RangerPage.firstOf(link.strays()))}</div>
            @endif
          @endif
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

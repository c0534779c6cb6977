@param dev.wakeline.collector.access.Holders holders
<section class="panel" id="holders">
  <header><h2>${Say.text("Who has access")}</h2>@if(holders.items() != null)<span class="muted">${Say.text("as Ranger says just now")}</span>@endif</header>
  @if(holders.items() == null)
    <p class="empty"><span class="warn">${Say.text("That is not known just now.")}</span> ${Say.told(holders.unknownBecause())}</p>
  @elseif(holders.items().isEmpty())
    <p class="empty">${holders.complete() ? Say.text("No access policy in Ranger covers this table.") : Say.text("Ranger showed no policy that covers this table.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Who has access")}">
      <table>
        <thead><tr><th>${Say.text("Users and groups")}</th><th>${Say.text("Access||tab")}</th><th>${Say.text("Columns")}</th><th>${Say.text("Ends||policy")}</th><th>${Say.text("Ranger policy")}</th></tr></thead>
        <tbody>
          @for(var holder : holders.items())
            <tr>
              <td class="name">${HolderWords.whoOf(holder)}</td>
              <td>
                <span class="state ${HolderWords.styleOf(holder)}">${HolderWords.effectOf(holder)}</span>
                @if(!HolderWords.forceOf(holder).isEmpty())<span class="tag warn">${HolderWords.forceOf(holder)}</span>@endif
                @if(holder.conditional())<span class="tag warn">${Say.text("on a condition")}</span>@endif
                <span class="aside-note" translate="no">${String.join(", ", holder.accesses())}</span>
              </td>
              <td class="word">${HolderWords.columnsOf(holder)}</td>
              <td class="muted">@if(holder.until() == null)@template.none(Say.text("It has no end."))@else@template.time(holder.until())@endif</td>
              <td class="word">${holder.policyId()} @if(holder.zone() != null)<span class="tag">${Say.text("zone {0}", holder.zone())}</span>@endif <span class="aside-note" title="${holder.policyName()}">${HolderWords.originOf(holder)}</span></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
  @if(!holders.caveats().isEmpty())
    <footer class="meta access-caveats">@for(var caveat : holders.caveats())<span>${Say.told(caveat)}</span> @endfor</footer>
  @endif
</section>

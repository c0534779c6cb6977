@param DatasetPage page
<section class="panel" id="shards">
  <header>
    <h2>${Say.text("Shards")}</h2>
    <span class="muted">${Say.text("{0} in all", Words.number(page.dataset().shards()))}</span>
    <a class="aside" href="${IdentityPage.PATH}">${Say.text("Identity rules")}</a>
  </header>
  <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Shards")}">
    <table>
      <thead><tr><th>${Say.text("Shard")}</th><th>${Say.text("Also at")}</th></tr></thead>
      <tbody>
      @for(var shard : page.shards())
        <tr>
          <td class="name">
            ${shard.urn().label()}
            @if(!shard.seen())<span class="tag warn" title="${Say.text("No run, change or declaration has named it")}">${Say.text("never seen")}</span>@endif
            @if(shard.dropped())<span class="tag bad">${Say.text("dropped")}</span>@endif
            @if(shard.otherColumns())<span class="tag warn" title="${Say.text("Its columns are not those that most shards have")}">${Say.text("other columns")}</span>@endif
          </td>
          <td class="muted several">@for(var address : shard.addresses())<span title="${address.toString()}">${address.authority()}</span> @endfor</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
  @template.pager(page.shardPager())
</section>

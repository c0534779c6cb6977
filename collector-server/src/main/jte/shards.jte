@param DatasetPage page
<section class="panel" id="shards">
  <header>
    <h2>Shards</h2>
    <span class="muted">${Words.number(page.dataset().shards())} in all</span>
    <a class="aside" href="${IdentityPage.PATH}">Identity rules</a>
  </header>
  <div class="scroll tall" tabindex="0" role="group" aria-label="Shards">
    <table>
      <thead><tr><th>Shard</th><th>Also at</th></tr></thead>
      <tbody>
      @for(var shard : page.shards())
        <tr>
          <td class="name">
            ${shard.urn().label()}
            @if(!shard.seen())<span class="tag warn" title="No run, change or declaration has named it">never seen</span>@endif
            @if(shard.dropped())<span class="tag bad">dropped</span>@endif
            @if(shard.otherColumns())<span class="tag warn" title="Its columns are not those that most shards have">other columns</span>@endif
          </td>
          <td class="muted several">@for(var address : shard.addresses())<span title="${address.toString()}">${address.authority()}</span> @endfor</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
  @template.pager(page.shardPager())
</section>

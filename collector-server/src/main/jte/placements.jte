@param PlacementList list
@param String whenEmpty
@param boolean withDomain = false
!{var ruled = list.rows().stream().anyMatch(row -> row.rule() != null);}
!{var contested = list.rows().stream().anyMatch(row -> !row.alsoMatches().isEmpty());}
<section class="panel" id="tables">
  <header>
    <h2>${Words.count(list.total(), "table")}</h2>
    @if(list.total() > 0)
      <form class="controls aside" action="${list.whole().path()}">
        @template.keptFields(list.whole())
        <input type="search" name="q" value="${list.filter()}" aria-label="${Say.text("Part of a table's name")}" placeholder="${Say.text("Part of a table's name")}">
        <button>${Say.text("Show")}</button>
      </form>
    @endif
  </header>
  @if(list.rows().isEmpty())
    <p class="empty">${list.total() == 0 ? whenEmpty : Say.text("None of these tables has that in its name.")}</p>
  @else
    <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Tables")}">
      <table>
        <thead><tr><th>${Say.text("Table")}</th>@if(withDomain && ruled)<th>${Say.text("Domain")}</th>@endif @if(ruled)<th>${Say.text("Rule that won")}</th>@endif @if(contested)<th>${Say.text("Also matches")}</th>@endif</tr></thead>
        <tbody>
          @for(var row : list.rows())
            <tr>
              <td class="name"><a href="${Href.dataset(row.urn()).toString()}">${PlacementList.nameOf(row.urn())}</a></td>
              @if(withDomain && ruled)<td>@template.domainName(row.domain())</td>@endif
              @if(ruled)<td><code>${row.rule()}</code></td>@endif
              @if(contested)<td>@template.lostRules(row.alsoMatches(), row.domain())</td>@endif
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endif
  @template.pager(list.pager())
</section>

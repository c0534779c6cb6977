@param dev.wakeline.collector.catalog.DatasetView dataset
!{gg.jte.Content owner = @`@template.known(dataset.owner())@if(dataset.ownerSet()) <span class="muted">${Say.text("(set here)")}</span>@endif`;}
@if(Visit.mayEdit())
  <details class="inline-edit" id="owner">
    <summary title="${Say.text("Change the owner")}">${owner}</summary>
    <form class="controls" method="post" action="${Href.to("/dataset/owner").withAllOf(Href.dataset(dataset.urn(), dataset.incarnation(), dataset.dropped())).toString()}">
      <input name="owner" maxlength="200" aria-label="${Say.text("Owner")}" placeholder="${Say.text("Empty for the engine's")}" value="${dataset.ownerSet() ? dataset.owner() : null}">
      <button>${Say.text("Set")}</button>
      @if(dataset.owner() != null)<a href="${PeoplePages.href(dataset.owner()).toString()}">${Say.text("All of theirs")}</a>@endif
    </form>
  </details>
@else
  <span id="owner">@if(dataset.owner() == null)${owner}@else<a href="${PeoplePages.href(dataset.owner()).toString()}">${owner}</a>@endif</span>
@endif

@param dev.wakeline.collector.catalog.DatasetView dataset
!{gg.jte.Content owner = @`@template.known(dataset.owner())@if(dataset.ownerSet()) <span class="muted">${Say.text("(set here)")}</span>@endif`;}
@if(Visit.mayEdit())
  <details class="inline-edit" id="owner">
    <summary title="${Say.text("Change the owner")}">${owner}</summary>
    <form class="controls" method="post" action="${Href.to("/dataset/owner").withAllOf(Href.dataset(dataset.urn(), dataset.incarnation(), dataset.dropped())).toString()}">
      <input name="owner" maxlength="200" aria-label="${Say.text("Owner")}" placeholder="${Say.text("Empty for the engine's")}" value="${dataset.ownerSet() ? dataset.owner() : null}">
      <button>${Say.text("Set")}</button>
    </form>
  </details>
@else
  <span id="owner">${owner}</span>
@endif

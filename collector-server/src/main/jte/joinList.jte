@param java.util.List<dev.wakeline.collector.models.JoinView> joins
@param boolean counting
@if(counting)<p class="note">${Say.text("Runs from before the upgrade are still being counted, the newest first.")}</p>@endif
@if(joins.isEmpty())
  <p class="empty">${Say.text("No captured run has joined on plain columns here. A join appears once a Hive or Spark run with it succeeds. Spark's runs count from when its listener was upgraded.")}</p>
@endif
<ul class="entries join-list">
  @for(var join : joins)
    <li id="join-${join.id()}" tabindex="-1">
      <div>
        <p class="join-pair">${Say.html("<a href='{0}'>{1}</a> with <a href='{2}'>{3}</a>", Href.dataset(join.left()), join.left().label(), Href.dataset(join.right()), join.right().label())}</p>
        <div class="meta">
          <a href="${Href.run(join.exampleRun()).toString()}">${Say.text("Latest of {0}", Words.count(join.runs(), "run"))}</a>
          @template.time(join.lastUsedAt())
        </div>
        @if(join.partialRuns() > 0)<p class="small warn">${Say.text("{0} added a further condition, which is not shown.", Words.count(join.partialRuns(), "run"))}</p>@endif
      </div>
      @if(join.clause() == null)
        <div class="join-clause">@template.joinKeys(join)</div>
      @else
        <div class="join-clause">
          <pre>${join.clause()}</pre>
          <button class="plain" type="button" data-copied="${Say.text("Copied")}" aria-live="polite" hidden>${Say.text("Copy")}</button>
        </div>
      @endif
    </li>
  @endfor
</ul>
<script type="module" src="/assets/join-list.js"></script>

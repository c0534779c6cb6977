@param dev.wakeline.collector.trend.Explanation why
<section class="panel scroll" id="dear-run">
  <table>
    <thead><tr><th>${Say.text("Run")}</th><th class="figure">${Say.text("A usual run")}</th><th class="figure">${Say.text("The first dear run")}</th></tr></thead>
    <tbody>
      !{var runs = java.util.List.of(why.usualRun(), why.firstDearRun());}
      <tr><td>${Say.text("Started")}</td>@for(var run : runs)<td class="figure wraps">@if(run.failed())<span class="tag bad">${Say.text("failed")}</span> @endif<a href="${Href.run(run.runId()).toString()}">@template.time(run.startedAt())</a></td>@endfor</tr>
      <tr><td>${Say.text("By||who")}</td>@for(var run : runs)<td class="figure wraps">${Say.html("{0} through {1}", @`@template.known(run.user())`, WhyPage.throughOf(run))}</td>@endfor</tr>
      <tr><td>${Say.text("Cost")}</td>@for(var run : runs)<td class="figure">${Money.inWords(run.cost(), why.billing())}</td>@endfor</tr>
      @for(var read : why.partitionsRead())
        <tr>
          <td>${Say.html("Partitions read of <a href='{0}'>{1}</a>", Href.dataset(read.urn()), read.urn().label())}</td>
          @for(var count : java.util.Arrays.asList(read.before(), read.after()))
            <td class="figure">@if(count == null)<span class="unknown">${Say.text("none named")}</span>@else${Words.number(count)}@endif</td>
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</section>

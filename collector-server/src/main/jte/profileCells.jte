@param dev.wakeline.collector.profiles.ProfileView.Figures figures
@param boolean masked
!{var about = figures.approximate() ? "≈\u00a0" : "";}
<td class="figure" title="${Words.count(figures.nulls(), "row")}">${ProfilePage.percent(figures.nullShare())}</td>
<td class="figure">@if(figures.distinct() == null)@template.none(Say.text("Its values cannot be compared"))@else${figures.distinctApproximate() ? "≈ " : ""}${Words.number(figures.distinct())}@endif</td>
@if(!masked)
  <td class="figure quantile">${figures.min()}</td>
  @if(figures.quantiles().size() == 5)
    @for(var quantile : figures.quantiles())<td class="figure quantile">${about}${quantile}</td>@endfor
  @else
    <td colspan="5"></td>
  @endif
  <td class="figure quantile">${figures.max()}</td>
@endif
<td>
  <ul class="top-values">
    @for(var top : figures.top())<li>@if(top.value().isEmpty())<span class="unknown">${Say.text("empty||text")}</span>@else<code>${top.value()}</code>@endif <span class="muted small tight">${about}${ProfilePage.percent(top.share())}</span></li>@endfor
  </ul>
</td>

@import dev.wakeline.collector.sensitive.Confirmation
@import dev.wakeline.collector.sensitive.Decider
@param ConfirmPage page
!{var review = page.review();}
!{var form = page.form();}
!{var title = Say.text("Confirm {0} in {1}", LabelWords.dataClass(review.dataClass()), review.asked().place().label());}
@template.layout(title = title, status = page.status(), content = @`
<form class="label-review" method="post" action="${page.action().toString()}" aria-label="${title}">
  <header class="heading"><h1>${title}</h1></header>
  @if(page.refusal() != null)<p id="refusal" class="note bad" role="alert">${Say.told(page.refusal())}</p>@endif
  <input type="hidden" name="shown" value="${review.fingerprint()}">
  <div class="stack">
    <section class="panel" id="policies">
      <header><h2>${Say.text("Masking policies for Ranger")}</h2><span class="muted">${Say.text("Each applies to everyone who is not exempt.")}</span></header>
      <div class="scroll" tabindex="0" role="group" aria-label="${Say.text("Columns")}">
        <table>
          <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Type")}</th><th>${Say.text("Mask")}</th><th>${Say.text("Exempt")}</th></tr></thead>
          <tbody>
          @for(var step : review.columns())
            <tr>
              <td class="name">@template.placeLink(step.place())</td>
              <td class="word muted"><code>${step.type()}</code></td>
              @if(step.skipped() != null)<td class="muted" colspan="2">${Say.text("Left as it is.")} ${Say.told(step.skipped())}</td>
              @elseif(step.mask() == null)<td class="muted" colspan="2">${step.suitableMasks().isEmpty() ? Say.text("Labelled only: Hive's masks do not reach it.") : Say.text("Labelled only, with no mask.")}</td>
              @else<td>${LabelWords.mask(step.mask().type())} <code class="muted">${step.mask().type().name()}</code></td><td>@if(step.mask().exempt().isEmpty())<span class="muted">${Say.text("none")}</span>@else${String.join(", ", step.mask().exempt())}@endif</td>@endif
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
    <section class="panel choices-of-mask" aria-label="${Say.text("Mask")}">
      @if(!page.masks().isEmpty())
        <label>${Say.text("Mask")}
          <select name="mask">
            <option value="${Confirmation.USUAL}">${Say.text("The present one, or the usual one for the class and type")}</option>
            @for(var type : page.masks())<option value="${type.name()}" selected="${type.name().equals(form.mask())}">${LabelWords.mask(type)}</option>@endfor
            <option value="${Confirmation.NO_MASK}" selected="${Confirmation.NO_MASK.equals(form.mask())}">${Say.text("No mask")}</option>
          </select>
        </label>
        @if(!review.accounts().isEmpty())
          <fieldset id="accounts">
            <legend>${Say.text("Exempt the accounts of jobs")}</legend>
            <p class="note warn">${Say.text("These accounts' jobs read it through Hive. Unless you exempt them, they will write masked values downstream, and their joins on it will stop matching.")}</p>
            @for(var account : review.accounts())
              <label><input type="checkbox" name="account" value="${account.user()}" checked="${form.accounts().contains(account.user())}"> ${account.user()} <span class="muted small">${account.namedJobs().isEmpty() ? Say.text("statements with no job name") : Words.some(account.namedJobs().stream().limit(5).toList(), account.namedJobs().size())}</span></label>
            @endfor
          </fieldset>
        @endif
        <label>${Say.text("Other exempt users")} <input name="others" value="${form.others()}" placeholder="${Say.text("Names with commas between them")}" translate="no"><small>${Say.text("As Ranger spells them. Exempt the sampler's account too, or its samples will look clean.")}</small></label>
      @endif
      <label>${Say.text("Note||on a decision")} <input name="note" value="${form.note()}" maxlength="${Decider.MAX_NOTE}"></label>
      <div class="buttons">
        @if(!page.masks().isEmpty())<button name="preview" value="true">${Say.text("Preview")}</button>@endif
        <button class="primary" id="confirm">${Say.text("Confirm {0}||columns", Words.count(review.confirmed().size(), "column"))}</button>
        <a href="${SensitiveColumnPage.href(review.asked().place()).toString()}">${Say.text("Cancel")}</a>
      </div>
    </section>
  </div>
</form>
`)

@import dev.wakeline.detection.DataClass
@param DataClassesPage page
@template.layout(title = Say.text("Classes and grades"), status = page.status(), content = @`
@template.samplingHeading(DataClassesPage.PATH)
<div class="stack">
  <section class="panel" id="classes">
    <div class="scroll">
      <table>
        <thead><tr><th>${Say.text("Class||of sensitive values")}</th><th>${Say.text("Grade")}</th><th>${Say.text("What it matches")}</th>@if(Visit.mayAdminister())<th></th>@endif</tr></thead>
        <tbody>
        @for(var entry : page.classes())
          <tr>
            <td class="tight"><code>${entry.name()}</code></td>
            <td class="tight">${Say.told(entry.grade().inWords())}</td>
            <td>
              @if(entry.regex() != null)<code>${entry.regex()}</code>
              @elseif(entry.name().equals(DataClass.PHONE))${Say.text("Chinese mobile and landline numbers, and those of other countries with their country code")}
              @elseif(entry.name().equals(DataClass.EMAIL))${Say.text("E-mail addresses under a real top-level domain")}
              @elseif(entry.name().equals(DataClass.NATIONAL_ID))${Say.text("Chinese ID numbers of 18 digits, by province, birth date and check digit, and US social security numbers with dashes")}
              @else${Say.text("Bank card numbers, by issuer's range, length and check digit")}
              @endif
            </td>
            @if(Visit.mayAdminister())
              <td class="tight">
                <form class="controls" method="post" action="${DataClassesPage.REMOVE}">
                  <a href="${Href.to(DataClassesPage.PATH).with("name", entry.name()).toString()}#class-form">${Say.text("Edit")}</a>
                  @if(entry.regex() != null)<button name="name" value="${entry.name()}">${Say.text("Remove with its findings")}</button>@endif
                </form>
              </td>
            @endif
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
  @if(Visit.mayAdminister())@template.dataClassForm(page)@endif
</div>
`)

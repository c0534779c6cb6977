@import dev.wakeline.collector.language.Language
<form class="preferences" method="post" action="${Preferences.PATH}">
  <input type="hidden" name="next" value="${Preferences.thisPage()}">
  <div class="segments" role="group" aria-label="${Say.text("Language")}">
    @for(var language : Language.values())
      <button name="language" value="${language.tag()}" lang="${language.tag()}" aria-pressed="${String.valueOf(language == Visit.language())}">${language.ownName()}</button>
    @endfor
  </div>
  <div class="segments" role="group" aria-label="${Say.text("Theme")}">
    @for(var theme : Preferences.Theme.values())
      <button name="theme" value="${theme.lowerCase()}" aria-pressed="${String.valueOf(theme == Preferences.theme())}">${theme.label()}</button>
    @endfor
  </div>
</form>

@param String why
<span class="muted" role="img" title="${why}" aria-label="${why}">–</span>
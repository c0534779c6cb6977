@param SyncJobPage page
@param String name
@param String example
@param String help
<label><code>${name}</code> <input name="${name}" value="${page.typed(name)}" placeholder="${example}" translate="no" spellcheck="false"><small>${help}</small></label>

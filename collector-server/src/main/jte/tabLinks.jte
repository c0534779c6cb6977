@param java.util.List<Tab> tabs
@for(var tab : tabs)
  <a href="${tab.href().toString()}" aria-current="${tab.current() ? "true" : null}">${tab.label()}</a>
@endfor

@param String name
<%-- A long name breaks between its parts, and not inside a word. --%>@for(String part : name.split("(?<=[/:])"))${part}<wbr>@endfor
@import dev.wakeline.collector.http.Role
@param String chosen
@param Role highest
<label>${Say.text("Role")}
  <select name="role">
    @for(var role : Role.values())
      @if(role.compareTo(highest) <= 0)
        <option value="${role.lowerCase()}" selected="${role.lowerCase().equals(chosen)}">@template.roleName(role)</option>
      @endif
    @endfor
  </select></label>

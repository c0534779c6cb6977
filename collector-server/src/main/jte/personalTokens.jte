@param java.util.List<dev.wakeline.collector.auth.PersonalToken> tokens
@param java.time.Instant now
@param String revokeAt
<div class="scroll">
  <table>
    <thead><tr><th>${Say.text("Name")}</th><th>${Say.text("Role")}</th><th>${Say.text("Created")}</th><th>${Say.text("Expires")}</th><th>${Say.text("Last used")}</th><th></th></tr></thead>
    <tbody>
    @for(var token : tokens)
      <tr>
        <td class="name">${token.name()}</td>
        <td class="tight">@template.roleName(token.role())</td>
        <td class="tight">@template.time(token.createdAt())</td>
        <td class="tight">@if(token.expiresAt().isAfter(now))@template.time(token.expiresAt())@else<span class="tag warn">${Say.text("expired")}</span>@endif</td>
        <td class="tight">@if(token.usedAt() == null)<span class="muted">${Say.text("Never")}</span>@else@template.time(token.usedAt())@endif</td>
        <td class="figure">
          <form method="post" action="${revokeAt}">
            <input type="hidden" name="action" value="revoke">
            <button name="id" value="${token.id()}" aria-label="${Say.text("Revoke {0}", token.name())}">${Say.text("Revoke")}</button>
          </form>
        </td>
      </tr>
    @endfor
    </tbody>
  </table>
</div>

@import dev.wakeline.collector.delivery.ChannelKind
@param NotificationsPage page
@param NotificationsPage.Editor editor
!{boolean mail = editor.kind() == ChannelKind.MAIL;}
<section class="panel" id="channel-form">
  <header>
    @if(editor.replacing() == null)
      <h2>${Say.html("Add a channel: {0}", Say.told(editor.kind().title()))}</h2>
    @else
      <h2>${Say.text("Replace the settings of {0}", editor.replacing().name())}</h2>
      <span class="muted">${Say.text("Give them all anew. Its subscriptions and waiting alerts are kept.")}</span>
    @endif
  </header>
  <form class="channel-fields" method="post" action="${editor.action().toString()}" autocomplete="off">
    <input type="hidden" name="kind" value="${editor.kind().lowerCase()}">
    @if(editor.replacing() == null)
      <label>${Say.text("Name")} <input name="name" value="${page.typed("name")}" maxlength="60" required autofocus></label>
    @else
      <input type="hidden" name="name" value="${editor.replacing().name()}">
    @endif
    <label>${mail ? Say.text("Server") : "URL"} <input name="url" spellcheck="false" required><span>${editor.urlHint()} ${Say.text("It is not shown again.")}</span></label>
    @if(mail)
      <label>${Say.text("From||mail")} <input type="email" name="from" value="${page.typed("from")}" placeholder="wakeline@example.com" translate="no" required></label>
      <label>${Say.text("User")} <input name="user" value="${page.typed("user")}"></label>
    @endif
    @if(editor.secretHint() != null)
      <label>${mail ? Say.text("Password") : Say.text("Secret")} <input type="password" name="secret" autocomplete="new-password" required="${editor.kind() == ChannelKind.WEBHOOK}"><span>${editor.secretHint()}</span></label>
    @endif
    <div><button class="primary lead">${Say.text("Save")}</button> <a href="${NotificationsPage.PATH}">${Say.text("Cancel")}</a></div>
  </form>
</section>

@import dev.wakeline.collector.auth.Passwords
@param String label
@param String name
<label>${label}
  <input name="${name}" type="password" autocomplete="new-password" minlength="${Passwords.MIN_LENGTH}" required>
  <span class="muted small">${Say.text("At least {0} characters. A few words are fine.", Passwords.MIN_LENGTH)}</span></label>

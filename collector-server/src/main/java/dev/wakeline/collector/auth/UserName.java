package dev.wakeline.collector.auth;

import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A name as someone typed it. Names that differ only in letter case or width are one name. */
public record UserName(String text) {
  private static final Pattern SOUND =
      Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Mc}\\p{Nd}._@·-]{0,63}");

  /**
   * Cyrillic and Greek have letters that look Latin, with which one name could pass for another.
   */
  private static final Pattern LOOK_ALIKE =
      Pattern.compile("(?=.*\\p{IsLatin}).*[\\p{IsCyrillic}\\p{IsGreek}].*");

  private static final Pattern INVISIBLE = Pattern.compile(".*[\\u115F\\u1160].*");

  public UserName {
    text = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
  }

  public String key() {
    // By way of upper case, so that a dotless i is an i.
    return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace("\u0307", "");
  }

  public boolean canBeAUsers() {
    return isSound() && !isTheTokenHolders();
  }

  void requireFitForAUser() {
    if (!isSound()) {
      throw Problem.badRequest(
          "A name has up to 64 letters, digits or Chinese characters, and may have . _ @ - after"
              + " the first.");
    }
    if (isTheTokenHolders()) {
      throw Problem.conflict("The name admin stands for the admin token. Choose another.");
    }
  }

  private boolean isSound() {
    return SOUND.matcher(text).matches()
        && !LOOK_ALIKE.matcher(text).matches()
        && !INVISIBLE.matcher(text).matches();
  }

  private boolean isTheTokenHolders() {
    return key().equals(Person.TOKEN_HOLDER.name());
  }
}

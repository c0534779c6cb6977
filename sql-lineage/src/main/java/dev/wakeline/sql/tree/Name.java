package dev.wakeline.sql.tree;

import java.util.Locale;

/** An identifier, without its quotes. */
public record Name(String text, Span span) {
  /** Takes off the quotes, if there are any. A doubled quote inside stands for one. */
  public static Name unquoted(String written, Span span) {
    if (written.length() < 2 || "`\"'".indexOf(written.charAt(0)) < 0) {
      return new Name(written, span);
    }
    String quote = written.substring(0, 1);
    return new Name(written.substring(1, written.length() - 1).replace(quote + quote, quote), span);
  }

  /** What it is compared by. */
  public String key() {
    return text.toLowerCase(Locale.ROOT);
  }

  public int offset() {
    return span.start();
  }
}

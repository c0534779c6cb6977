package dev.wakeline.collector.dictionary;

import dev.wakeline.collector.http.Problem;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;

/** How a file's bytes stand for text. The user says which: a wrong guess would store nonsense. */
public enum Encoding {
  UTF_8("UTF-8"),
  /** It takes in GBK, which Excel saves on a Chinese Windows. */
  GB18030("GB18030"),
  UTF_16("UTF-16");

  private final String label;

  Encoding(String label) {
    this.label = label;
  }

  public static Encoding parse(String name) {
    return switch (name.toUpperCase(Locale.ROOT).replaceAll("[-_]", "")) {
      case "UTF8" -> UTF_8;
      case "GB18030", "GBK", "GB2312" -> GB18030;
      case "UTF16" -> UTF_16;
      default -> throw new IllegalArgumentException("give UTF-8, GB18030 or UTF-16.");
    };
  }

  public String label() {
    return label;
  }

  /** Whether a wrong choice of it may give no error, so that a person has to look at the text. */
  public boolean readsAlmostAnything() {
    return this == GB18030;
  }

  String decode(byte[] bytes) {
    try {
      return Charset.forName(label).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notThisOne) {
      throw Problem.badRequest(
          "The file is not "
              + label
              + " text. Choose its encoding: GB18030 for Excel's plain CSV in Chinese, UTF-16 for its Unicode Text. Or save it as CSV UTF-8, and choose UTF-8.");
    }
  }
}

package dev.wakeline.emitter;

import java.util.regex.Pattern;

/** One pair of parentheses, and what it means for the literals inside. */
final class SqlScope {
  private enum Kind {
    PLAIN,
    /** Keys and values, as after TBLPROPERTIES. */
    PROPERTIES,
    /** Keys and values as alternate arguments, as of map(). */
    PAIRS,
    /** Data, and then a key. */
    CIPHER,
    SECRET
  }

  private static final Pattern PROPERTY_LIST =
      Pattern.compile("(tbl|serde|db|dc|idx)?properties|options|with|credentials?|encryption");
  private static final Pattern BEFORE_A_NAME =
      Pattern.compile("table|view|exists|into|with|references|\\.");
  private static final Pattern DATA_THEN_KEY = Pattern.compile("(try_)?(aes|des|sm4)_(en|de)crypt");
  private static final Pattern TAKES_A_KEY = Pattern.compile("(en|de)crypt(_|$)|hmac");
  private static final Pattern SIZED_TYPE = Pattern.compile("(var)?char|decimal|numeric");

  private final Kind kind;
  private final StringBuilder key = new StringBuilder();
  private boolean inValue;
  private boolean keyAwaitsPart = true;

  private SqlScope(Kind kind) {
    this.kind = kind;
  }

  static SqlScope statement() {
    return new SqlScope(Kind.PLAIN);
  }

  static SqlScope secret() {
    return new SqlScope(Kind.SECRET);
  }

  /** The scope that a parenthesis opens inside this one, given the two tokens before it. */
  SqlScope open(String secondLast, String last) {
    if (SIZED_TYPE.matcher(last).matches()) {
      return new SqlScope(Kind.PLAIN);
    }
    if (hidesLiterals()) {
      return secret();
    }
    if (PROPERTY_LIST.matcher(last).matches() && !BEFORE_A_NAME.matcher(secondLast).matches()) {
      return new SqlScope(Kind.PROPERTIES);
    }
    if (DATA_THEN_KEY.matcher(last).matches()) {
      return new SqlScope(Kind.CIPHER);
    }
    if (TAKES_A_KEY.matcher(last).find()) {
      return secret();
    }
    return new SqlScope(
        last.equals("map") || last.equals("named_struct") ? Kind.PAIRS : Kind.PLAIN);
  }

  boolean hidesLiterals() {
    switch (kind) {
      case PROPERTIES:
        return inValue && !KeyNames.isAllowed(boundedKey());
      case PAIRS:
        return inValue && KeyNames.isSecret(boundedKey());
      case CIPHER:
        return inValue;
      default:
        return kind == Kind.SECRET;
    }
  }

  boolean isPropertyList() {
    return kind == Kind.PROPERTIES;
  }

  /** Takes a word or literal, and returns whether it belongs to a key. */
  boolean takeAsKey(String part) {
    if (inValue || !(kind == Kind.PROPERTIES || kind == Kind.PAIRS)) {
      return false;
    }
    if (keyAwaitsPart) {
      key.append(part);
      keyAwaitsPart = false;
      return kind == Kind.PROPERTIES;
    }
    // Spark lets a value follow its key with no equals sign.
    inValue = kind == Kind.PROPERTIES;
    return false;
  }

  void takeSymbol(char symbol) {
    if (symbol == ',') {
      inValue = kind == Kind.CIPHER || (kind == Kind.PAIRS && !inValue);
      if (!inValue) {
        key.setLength(0);
        keyAwaitsPart = true;
      }
    } else if (kind == Kind.PROPERTIES && !inValue) {
      if (symbol == '.') {
        key.append(symbol);
        keyAwaitsPart = true;
      } else {
        inValue = true;
      }
    }
  }

  /** A huge key must not be copied once for each literal of its value. */
  private String boundedKey() {
    return key.substring(Math.max(0, key.length() - 128));
  }
}

package dev.wakeline.emitter;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** One pair of parentheses, and what it means for the literals inside. */
final class SqlScope {
  private enum Kind {
    PLAIN,
    /** Keys and values, as after TBLPROPERTIES. */
    PROPERTIES,
    /** Keys and values as alternate arguments, as of map(). */
    PAIRS,
    /** A partition's name, which events carry whole anyway. */
    PARTITION,
    /** A call such as count(), whose result does not give its argument away. */
    MEASURE,
    SECRET
  }

  private static final Pattern PROPERTY_LIST =
      Pattern.compile("(tbl|serde|db|dc|idx)?properties|options|with|credentials?|encryption");
  private static final Pattern BEFORE_A_NAME = Pattern.compile("table|view|exists|into|references");
  private static final Pattern DATA_THEN_KEY = Pattern.compile("(try_)?(aes|des|sm4)_(en|de)crypt");
  static final Pattern TAKES_A_KEY =
      Pattern.compile("(en|de)crypt|hmac|cipher|(^|_)(aes|3?des|sm4|rsa)([0-9_]|enc|dec|$)");
  private static final Pattern MEASURE =
      Pattern.compile("count|sum|avg|size|(char_|character_|octet_)?length");
  private static final Pattern AFTER_A_SELECT_LIST =
      Pattern.compile("from|where|group|order|sort|cluster|distribute|limit");
  private static final IntPredicate NOWHERE = new BitSet()::get;
  private static final Pattern SIZED_TYPE = Pattern.compile("(var)?char|decimal|numeric");

  private final Kind kind;
  private final StringBuilder key = new StringBuilder();
  private boolean inValue;
  private boolean keyAwaitsPart = true;

  /** How many commas have passed. */
  private int position;

  private IntPredicate hiddenPositions;

  /** The positions at which a name such as password stands. */
  private final BitSet secretNames = new BitSet();

  /** The secret positions in the column list of the INSERT that is being read. */
  private IntPredicate insertedSecrets = NOWHERE;

  private boolean inRows;
  private boolean query;

  private SqlScope(Kind kind) {
    this(kind, NOWHERE);
  }

  private SqlScope(Kind kind, IntPredicate hiddenPositions) {
    this.kind = kind;
    this.hiddenPositions = hiddenPositions;
  }

  static SqlScope statement() {
    return new SqlScope(Kind.PLAIN);
  }

  static SqlScope secret() {
    return new SqlScope(Kind.SECRET);
  }

  /**
   * The scope that a parenthesis opens inside this one, given the token before it and the one
   * before that token's qualified name.
   */
  SqlScope open(String beforeName, String last) {
    if (SIZED_TYPE.matcher(last).matches()) {
      return new SqlScope(Kind.PLAIN);
    }
    if (hidesLiterals()) {
      return secret();
    }
    if (inRows) {
      return new SqlScope(Kind.PLAIN, insertedSecrets);
    }
    boolean name = BEFORE_A_NAME.matcher(beforeName).matches();
    if (PROPERTY_LIST.matcher(last).matches() && !name) {
      return new SqlScope(Kind.PROPERTIES);
    }
    if (name) {
      return new SqlScope(Kind.PLAIN);
    }
    if (last.equals("partition")) {
      return new SqlScope(Kind.PARTITION);
    }
    if (MEASURE.matcher(last).matches()) {
      return new SqlScope(Kind.MEASURE);
    }
    if (last.equals("dboutput")) {
      // Its arguments are a URL, a user, a password and a statement.
      return new SqlScope(Kind.PLAIN, argument -> argument == 1 || argument == 2);
    }
    if (DATA_THEN_KEY.matcher(last).matches()) {
      return new SqlScope(Kind.PLAIN, argument -> argument > 0);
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
      default:
        return kind == Kind.SECRET || hiddenPositions.test(position);
    }
  }

  boolean isPropertyList() {
    return kind == Kind.PROPERTIES;
  }

  boolean isPartition() {
    return kind == Kind.PARTITION;
  }

  void takeSecretName() {
    secretNames.set(position);
  }

  /** Whether these parentheses stand for a secret, as those of lower(password) do. */
  boolean yieldsSecret() {
    return !query && kind != Kind.MEASURE && !secretNames.isEmpty();
  }

  /** Takes the parentheses that have closed just before VALUES or SELECT. */
  void takeColumnList(SqlScope columns) {
    insertedSecrets = columns.yieldsSecret() ? columns.secretNames::get : NOWHERE;
  }

  /** Follows the clauses that give an INSERT its values. */
  void takeKeyword(String word) {
    inRows = word.equals("values");
    if (word.equals("select")) {
      query = true;
      position = 0;
      hiddenPositions = insertedSecrets;
    } else if (word.equals("insert") || word.equals(";")) {
      insertedSecrets = NOWHERE;
      hiddenPositions = query ? NOWHERE : hiddenPositions;
    } else if (query && AFTER_A_SELECT_LIST.matcher(word).matches()) {
      hiddenPositions = NOWHERE;
    }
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
      position++;
      inValue = kind == Kind.PAIRS && !inValue;
      if (!inValue) {
        key.setLength(0);
        keyAwaitsPart = true;
      }
    } else if (symbol == ';') {
      takeKeyword(";");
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

package dev.wakeline.emitter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One pass over a statement that replaces whole literals and comments where they hold secrets. */
final class SqlRedactor {
  private static final int MAX_DEPTH = 10_000;

  /** Flags, lengths and offsets are no secrets. */
  private static final int LONGEST_PLAIN_NUMBER = 3;

  private static final int LOOKAHEAD_TOKENS = 16;
  private static final String MASKED_LITERAL = "'" + Redaction.MASK + "'";

  private static final Pattern SET_KEY = Pattern.compile("\\s++([^\\s=;]++)\\s*+=\\s*+");
  private static final Pattern SEMICOLON = Pattern.compile(";");
  private static final Pattern SEMICOLON_ENDING_A_LINE = Pattern.compile(";[ \\t]*+(\\R|$)");
  private static final Pattern RAW_COMMAND =
      Pattern.compile("(?i)(add|delete|list)\\s++(jar|file|archive)|dfs\\s|!");
  private static final Pattern ENDS_BEFORE_A_SECRET = Pattern.compile("([\\w.-]++)=$");
  private static final Pattern COMPARISON = Pattern.compile("[=<>!]|not|in|like|rlike");
  private static final Pattern END_OF_A_CALL = Pattern.compile("(as \\w+ )?(\\) )+");
  private static final Pattern NAME_OF_A_LITERAL =
      Pattern.compile("(?<link>as |([=<>!] |not |r?like )+(\\S+ [.(] )*)?(?<name>\\w+) ");
  private static final Pattern TYPED_LITERAL = Pattern.compile("date|timestamp|interval");
  private static final Pattern CHARSET = Pattern.compile("_[a-z0-9]++");
  private static final Pattern PROGRAM =
      Pattern.compile("\\s*+[\\w./-]++(\\s++[\\w./-]{1,256}\\.(py|sh|pl|rb|jar|R))?(?=\\s|$)");
  private static final Pattern COMMENT_WITH_SECRET =
      Pattern.compile(
          "(?i)passw|passphrase|pwd|secret|token|credential|crypt|hmac|identified\\s++by"
              + "|(properties|options)\\s*+\\(|\\bset\\s++[^\\s=]++\\s*+=|['\"]\\s*+=\\s*+['\"]"
              + "|("
              + KeyNames.KINDS_OF_SECRET_KEY
              + ")[ _.-]?key|key['\"]?\\s*+[=:]\\s*+['\"]"
              + "|(?<!(join|primary|foreign|unique|partition|bucket|sort|group|business|row) )"
              + "\\bkey['\"]?\\s*+[=:]");

  private final String sql;
  private final SqlLexer token;
  private final SqlLexer ahead;
  private final StringBuilder redacted = new StringBuilder();
  private final Set<String> secrets = new HashSet<>();
  private final Deque<SqlScope> outerScopes = new ArrayDeque<>();
  private SqlScope scope = SqlScope.statement();
  private int copied;
  private String last = ";";
  private String secondLast = ";";
  private String thirdLast = ";";

  /** The token before the latest name, however that name is qualified. */
  private String beforeName = ";";

  /** Set after a name such as password, until the value that it is given or compared with. */
  private boolean secretFollows;

  /** Set after a literal such as '?password=', which the next may be joined to. */
  private boolean secretContinues;

  /** Set after IDENTIFIED BY, where even a bare word is a password. */
  private boolean identified;

  SqlRedactor(String sql) {
    this.sql = sql;
    this.token = new SqlLexer(sql);
    this.ahead = new SqlLexer(sql);
  }

  RedactedSql redact() {
    token.advance();
    while (token.kind() != SqlLexer.Kind.END) {
      if (last.equals(";")
          && RAW_COMMAND.matcher(sql).region(token.start(), sql.length()).lookingAt()) {
        // These commands take the rest as raw text, where a URL has no quotes.
        replace(
            token.start(),
            sql.length(),
            TextSecrets.mask(sql.substring(token.start()), secrets::add));
        break;
      }
      switch (token.kind()) {
        case COMMENT:
          comment();
          break;
        case STRING:
          string();
          break;
        case SYMBOL:
          symbol();
          break;
        default:
          wordOrNumber();
      }
    }
    return RedactedSql.of(
        copied == 0 ? sql : redacted.append(sql, copied, sql.length()).toString(), secrets);
  }

  /** Prose has no grammar to say which word is the secret, so such a comment goes whole. */
  private void comment() {
    String text = token.text();
    if (scope.hidesLiterals()
        || COMMENT_WITH_SECRET.matcher(text).find()
        || !TextSecrets.mask(text, secrets::add).equals(text)) {
      secrets.add(text);
      String mask = text.startsWith("--") ? "-- " + Redaction.MASK : "/* " + Redaction.MASK + " */";
      replace(token.start(), token.end(), mask);
    }
    token.advance();
  }

  private void string() {
    int start = token.start();
    int end;
    boolean key = scope.takeAsKey(token.value());
    List<String> parts = new ArrayList<>();
    StringBuilder joined = new StringBuilder();
    // Adjacent literals are one value, even with comments between them.
    do {
      parts.add(token.body());
      parts.add(token.value());
      joined.append(token.value());
      end = token.end();
      token.advanceToCode(end);
    } while (!key && token.kind() == SqlLexer.Kind.STRING);
    String value = joined.toString();
    boolean hidden =
        !key
            && (secretFollows
                || secretContinues
                || scope.hidesLiterals()
                || isNamedSecretAfter(end));
    Matcher ending =
        ENDS_BEFORE_A_SECRET.matcher(value.substring(Math.max(0, value.length() - 64)));
    secretContinues = !hidden && ending.find() && KeyNames.isSecret(ending.group(1));
    if (hidden && !value.isEmpty() && !TYPED_LITERAL.matcher(last).matches()) {
      secrets.addAll(parts);
      secrets.add(value);
      replace(start, end, MASKED_LITERAL);
    } else {
      String kept = last.equals("using") ? command(value) : TextSecrets.mask(value, secrets::add);
      if (!kept.equals(value)) {
        if (parts.size() > 2) {
          secrets.addAll(parts);
        }
        replace(start, end, quote(kept));
      } else {
        commentsBetween(start, end);
      }
    }
    secretFollows = false;
    remember("'");
    token.advanceFrom(end);
    // 'password' = 'x', but not the alias in SELECT 'password' 'x'.
    secretFollows = !key && !hidden && KeyNames.isSecret(value) && token.text().equals("=");
  }

  /** Whether the literal that ends there is followed by the likes of AS password or = password. */
  private boolean isNamedSecretAfter(int end) {
    StringBuilder following = new StringBuilder();
    ahead.advanceToCode(end);
    for (int count = 0; count < LOOKAHEAD_TOKENS; count++) {
      String word = ahead.word();
      boolean literal = ahead.kind() != SqlLexer.Kind.WORD && ahead.kind() != SqlLexer.Kind.SYMBOL;
      if (literal || word.equals(",") || word.equals(";") || word.equals("set")) {
        break;
      }
      following.append(word).append(' ');
      ahead.advanceToCode(ahead.end());
    }
    // The literal is the value in md5('x') AS token, but not in get_json_object(j, '$.a') AS token.
    Matcher call = END_OF_A_CALL.matcher(following);
    int from = last.equals("(") && call.lookingAt() ? call.end() : 0;
    Matcher named = NAME_OF_A_LITERAL.matcher(following).region(from, following.length());
    if (!named.lookingAt() || !KeyNames.isSecretColumn(named.group("name"))) {
      return false;
    }
    boolean aliasWithoutAs = named.group("link") == null;
    return aliasWithoutAs ? last.equals("select") || last.equals(",") : !last.equals("using");
  }

  private void commentsBetween(int start, int end) {
    token.advanceFrom(start);
    while (token.end() < end) {
      if (token.kind() == SqlLexer.Kind.COMMENT) {
        comment();
      } else {
        token.advance();
      }
    }
  }

  /** Any argument of a TRANSFORM command can be a secret, so only program and script stay. */
  private String command(String command) {
    Matcher program = PROGRAM.matcher(command);
    String kept = program.lookingAt() ? program.group() : "";
    String arguments = command.substring(kept.length()).trim();
    if (arguments.isEmpty()) {
      return command;
    }
    secrets.add(arguments);
    Collections.addAll(secrets, arguments.split("[\\s=]"));
    return (kept + " " + Redaction.MASK).trim();
  }

  private void symbol() {
    String symbol = token.text();
    if (secretFollows && (symbol.equals(",") || symbol.equals(")"))) {
      scope.takeSecretName();
    }
    boolean secretValue = secretFollows && !KeyNames.isSecret(last);
    secretFollows &= COMPARISON.matcher(symbol).matches();
    if (symbol.equals("(")) {
      if (outerScopes.size() == MAX_DEPTH) {
        throw new SqlLexer.UnreadableException("it nests over " + MAX_DEPTH + " parentheses");
      }
      outerScopes.push(scope);
      boolean secret = (secretValue && !nextWord().equals("select")) || last.equals("password");
      scope = secret ? SqlScope.secret() : scope.open(beforeName, last);
    } else if (symbol.equals(")") && !outerScopes.isEmpty()) {
      closeScope();
    } else {
      scope.takeSymbol(symbol.charAt(0));
    }
    remember(symbol);
    token.advance();
  }

  private void closeScope() {
    SqlScope closed = scope;
    scope = outerScopes.pop();
    String next = nextWord();
    if (next.equals("values") || next.equals("select")) {
      scope.takeColumnList(closed);
    }
    secretFollows =
        closed.yieldsSecret()
            && (next.equals(",") || next.equals(")") || COMPARISON.matcher(next).matches());
  }

  private String nextWord() {
    ahead.advanceToCode(token.end());
    return ahead.word();
  }

  private void wordOrNumber() {
    String word = token.word();
    if (word.equals("set") && last.equals(";") && setCommand()) {
      return;
    }
    if (token.text().startsWith("`") && (word.contains("://") || word.startsWith("jdbc:"))) {
      // Spark reads a path that is written as a table's name.
      replace(
          token.start(),
          token.end(),
          "`" + TextSecrets.mask(token.text().replace("`", ""), secrets::add) + "`");
      remember("`");
      token.advance();
      return;
    }
    boolean number = token.kind() == SqlLexer.Kind.NUMBER;
    boolean key = scope.takeAsKey(word);
    boolean call = sql.startsWith("(", token.end());
    boolean charset = CHARSET.matcher(word).matches();
    boolean password = identified && !word.equals("password");
    if (password && !call) {
      hideToken();
    } else if (!key && scope.isPropertyList() && scope.hidesLiterals()) {
      if (number || (last.equals("=") && !call && !charset && !word.matches("true|false|null"))) {
        hideToken();
      }
    } else if (number
        && !key
        && word.length() > LONGEST_PLAIN_NUMBER
        && !last.equals("limit")
        && (secretFollows || scope.hidesLiterals() || isNamedSecretAfter(token.end()))) {
      hideToken();
    }
    if (secretFollows && word.equals("as")) {
      scope.takeSecretName();
    }
    scope.takeKeyword(token.text().startsWith("`") ? "`" : word);
    boolean afterIdentified =
        last.equals("identified") || (thirdLast.equals("identified") && secondLast.equals("with"));
    identified = (afterIdentified && word.equals("by")) || (identified && !password);
    secretFollows =
        identified
            || (!key && !scope.isPartition() && KeyNames.isSecretColumn(word))
            || (secretFollows
                && ((call && !KeyNames.isSecret(last))
                    || charset
                    || COMPARISON.matcher(word).matches()));
    remember(word);
    token.advance();
  }

  /** The value of SET key=value is raw text, not tokens. Returns false for other forms of SET. */
  private boolean setCommand() {
    Matcher key = SET_KEY.matcher(sql).region(token.end(), sql.length());
    if (!key.lookingAt()) {
      return false;
    }
    boolean allowed = KeyNames.isAllowed(key.group(1));
    // A secret may hold a semicolon, so only one that ends a line ends it.
    Matcher terminator = (allowed ? SEMICOLON : SEMICOLON_ENDING_A_LINE).matcher(sql);
    int end = terminator.find(key.end()) ? terminator.start() : sql.length();
    String value = sql.substring(key.end(), end);
    if (allowed) {
      replace(key.end(), end, TextSecrets.mask(value, secrets::add));
    } else {
      secrets.add(value.trim());
      secrets.add(value.trim().replaceAll("^['\"]|['\"]$", ""));
      replace(key.end(), end, Redaction.MASK);
    }
    remember("set");
    token.advanceFrom(end);
    return true;
  }

  private void hideToken() {
    secrets.add(token.text().replace("`", ""));
    replace(token.start(), token.end(), MASKED_LITERAL);
  }

  private void replace(int start, int end, String replacement) {
    redacted.append(sql, copied, start).append(replacement);
    copied = end;
  }

  private void remember(String text) {
    secretContinues &= text.equals("'") || text.equals(",") || text.equals("|");
    if (!text.equals(".") && !last.equals(".")) {
      beforeName = last;
    }
    thirdLast = secondLast;
    secondLast = last;
    last = text;
    identified &= text.equals("by") || text.equals("password");
  }

  private static String quote(String value) {
    return "'" + value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
  }
}

package dev.wakeline.sql.mysql;

import dev.wakeline.sql.mysql.Words.Kind;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites MySQL into plain SQL of the same lineage, one line for each token, so that a line's
 * number leads back to the text. JSqlParser reads many dialects at once: left to itself, it takes
 * {@code BINARY a} as a column with an alias, and a column named {@code day} as a unit of time.
 */
final class Respelling {
  /** What a made-up name stands for. The letter is followed by the index of its token. */
  static final char NAME = 'n';

  static final char WINDOW = 'w';
  static final char VARIABLE = 'v';
  static final char OUTPUT = 'o';

  private static final Set<String> KEPT =
      words(
          """
          all and as between by case cross delete distinct else except exists from group having in
          inner insert intersect into is join key lateral left like limit natural not null on or
          order outer over partition recursive replace right select set table then union update
          using values when where window with""");

  private static final Set<String> DROPPED =
      words(
          """
          asc delayed desc high_priority low_priority sql_big_result sql_buffer_result sql_cache
          sql_calc_found_rows sql_no_cache sql_small_result both leading trailing""");

  private static final Set<String> CONSTANTS =
      words(
          """
          current_date current_time current_timestamp current_user default false localtime
          localtimestamp true utc_date utc_time utc_timestamp""");

  private static final Set<String> OPERATORS =
      words("div mod regexp rlike xor <=> -> ->> << >> := && || % ^ & | < > <= >= <> != /");

  private static final Pattern UNIT =
      Pattern.compile("(year|quarter|month|week|day|hour|minute|second|microsecond)(_[a-z]+)?");

  private final Words words;
  private final String[] lines;
  private final Deque<Bracket> brackets = new ArrayDeque<>(List.of(new Bracket("")));

  /** Whether the lines so far end with an operand. */
  private boolean afterOperand;

  /** An open parenthesis, with the word before it. */
  private static final class Bracket {
    final String owner;
    int cases;
    int intervals;

    Bracket(String owner) {
      this.owner = owner;
    }
  }

  private Respelling(Words words) {
    this.words = words;
    this.lines = new String[words.count()];
  }

  /** Leaves out the tokens before the first. An empty line is a token that means nothing here. */
  static List<String> of(Words words, int first) {
    Respelling respelling = new Respelling(words);
    respelling.drop(0, first);
    for (int i = first; i < words.count(); i++) {
      if (respelling.lines[i] == null) {
        respelling.lines[i] = respelling.respell(i);
      }
      respelling.pass(respelling.lines[i]);
    }
    return List.of(respelling.lines);
  }

  private static Set<String> words(String list) {
    return Set.of(list.split("\\s+"));
  }

  private String respell(int i) {
    return switch (words.kind(i)) {
      case NUMBER -> "0";
      case STRING -> string(i);
      case VARIABLE ->
          words.is(i + 1, ":=") || words.name(i).text().startsWith("@@") ? "0" : VARIABLE + "" + i;
      case QUOTED_NAME -> name(i);
      case SYMBOL -> symbol(i);
      case WORD -> words.is(i + 1, ".") && !KEPT.contains(words.key(i)) ? name(i) : word(i);
    };
  }

  private String string(int i) {
    return words.kind(i - 1) == Kind.STRING ? "" : "'" + NAME + i + "'";
  }

  private String symbol(int i) {
    String symbol = words.key(i);
    if (symbol.equals("(")) {
      boolean isWindow =
          words.is(i - 1, "as")
              && (words.is(i - 3, "window") || words.is(i - 3, ","))
              && !words.is(i + 1, "select")
              && !words.is(i + 1, "with")
              && !words.is(i + 1, "(")
              && !words.is(i + 1, "values")
              && !words.is(i + 1, "table");
      brackets.push(new Bracket(isWindow ? "over" : words.key(i - 1)));
    } else if (symbol.equals(")") && brackets.size() > 1) {
      brackets.pop();
    } else if (symbol.equals(".")
        && (words.is(i - 1, ".") || (words.is(i - 2, ".") && words.is(i - 4, ".")))) {
      throw words.tokens().unexpected(words.name(i).offset());
    } else if (symbol.equals(",") && isIn("convert")) {
      return dropToClose(i);
    } else if (Set.of("-", "+", "!", "~").contains(symbol)) {
      return afterOperand ? "+" : "0 +";
    }
    return OPERATORS.contains(symbol) ? comparisonOrPlus(i) : symbol;
  }

  /** ANY and ALL can follow only a comparison. For lineage, other operators are all the same. */
  private String comparisonOrPlus(int i) {
    return Set.of("any", "some", "all").contains(words.key(i + 1)) && words.is(i + 2, "(")
        ? "="
        : "+";
  }

  private String word(int i) {
    String word = words.key(i);
    String special = inFunction(i);
    special = special == null ? inExpression(i) : special;
    special = special == null ? inClause(i) : special;
    if (special != null) {
      return special;
    }
    if (words.is(i + 1, "(")
        && Set.of("left", "right", "replace", "insert", "default").contains(word)) {
      return name(i);
    }
    if (CONSTANTS.contains(word) && !words.is(i + 1, "(")) {
      return words.is(i - 1, "is") || (words.is(i - 2, "is") && words.is(i - 1, "not"))
          ? "null"
          : "0";
    }
    return KEPT.contains(word) ? word : DROPPED.contains(word) ? "" : name(i);
  }

  private String name(int i) {
    if (words.is(i - 1, "over")) {
      return "(partition by " + WINDOW + i + ")";
    }
    return words.is(i - 1, "(") && isIn("over") ? "partition by " + WINDOW + i : NAME + "" + i;
  }

  /** The functions whose arguments have a syntax of their own. */
  private @Nullable String inFunction(int i) {
    String word = words.key(i);
    if (words.is(i - 1, "(") && isIn("extract", "timestampdiff", "timestampadd", "get_format")) {
      return drop(i, i + 2);
    }
    return switch (word) {
      case "as" -> isIn("cast", "weight_string") ? dropToClose(i) : null;
      case "using" -> isIn("convert", "char") ? dropToClose(i) : null;
      case "separator" -> dropToClose(i);
      case "returning" -> isIn("json_value") ? dropToClose(i) : null;
      case "rows", "range" -> isIn("over") ? dropToClose(i) : null;
      case "in", "with" -> isIn("against") ? dropToClose(i) : isIn("position") ? "," : null;
      case "from", "for" ->
          isIn("trim", "substring", "substr", "mid") ? afterOperand ? "," : "" : null;
      case "columns" -> isIn("json_table") && words.is(i + 1, "(") ? jsonColumns(i) : null;
      case "against" -> words.is(i - 1, ")") && words.is(i + 1, "(") ? "+ " + NAME + i : null;
      default -> null;
    };
  }

  private @Nullable String inExpression(int i) {
    String word = words.key(i);
    Bracket bracket = brackets.element();
    if (afterOperand && bracket.intervals > 0 && UNIT.matcher(word).matches()) {
      bracket.intervals--;
      return "";
    }
    if (afterOperand && OPERATORS.contains(word)) {
      return "+";
    }
    switch (word) {
      case "interval" -> bracket.intervals++;
      case "case" -> bracket.cases++;
      case "end" -> {
        if (afterOperand && bracket.cases > 0) {
          bracket.cases--;
          return word;
        }
      }
      default -> {}
    }
    return switch (word) {
      case "interval", "binary" -> "0 +";
      case "date", "time", "timestamp" ->
          words.kind(i + 1) == Kind.STRING && !afterOperand ? "0 +" : null;
      case "collate" -> drop(i, i + 2);
      case "not" ->
          afterOperand && (words.is(i + 1, "regexp") || words.is(i + 1, "rlike"))
              ? "+" + drop(i, i + 2)
              : null;
      case "escape" -> afterOperand && words.kind(i + 1) == Kind.STRING ? "+" : null;
      case "sounds" -> afterOperand && words.is(i + 1, "like") ? "" : null;
      case "member" -> afterOperand && words.is(i + 1, "of") ? "+" + drop(i, i + 2) : null;
      case "unknown" ->
          words.is(i - 1, "is") || (words.is(i - 2, "is") && words.is(i - 1, "not"))
              ? "null"
              : null;
      case "any", "some" -> words.is(i + 1, "(") ? "any" : null;
      case "row" -> words.is(i + 1, "(") ? "" : null;
      default -> null;
    };
  }

  private @Nullable String inClause(int i) {
    String next = words.key(i + 1);
    return switch (words.key(i)) {
      case "distinctrow" -> "distinct";
      case "straight_join" -> afterOperand ? "join" : "";
      case "use", "force", "ignore" ->
          next.equals("index") || next.equals("key") ? dropList(i) : "";
      case "partition" -> next.equals("(") ? dropList(i) : null;
      case "with" ->
          next.equals("rollup")
              ? drop(i, i + 2)
              : next.equals("check") || next.equals("cascaded") || words.is(i + 2, "check")
                  ? dropToClose(i)
                  : null;
      case "for", "lock" -> Set.of("update", "share", "in").contains(next) ? dropToClose(i) : null;
      case "offset" -> words.is(i - 2, "limit") ? "," : null;
      case "duplicate" -> words.is(i - 1, "on") && next.equals("key") ? "duplicate" : null;
      case "value" -> next.equals("(") && afterOperand ? "values" : null;
      default -> null;
    };
  }

  /** Makes the names of JSON_TABLE's outputs into arguments. */
  private String jsonColumns(int i) {
    int close = words.close(i);
    Deque<Boolean> inColumnList = new ArrayDeque<>();
    for (int j = i + 1; j < close; j++) {
      boolean starts =
          (words.is(j - 1, "(") || words.is(j - 1, ","))
              && Boolean.TRUE.equals(inColumnList.peek());
      boolean nested =
          words.is(j, "nested") && (words.is(j + 1, "path") || words.kind(j + 1) == Kind.STRING);
      lines[j] = starts && !nested ? ", " + OUTPUT + j : "";
      if (words.is(j, "(")) {
        inColumnList.push(words.is(j - 1, "columns"));
      } else if (words.is(j, ")")) {
        inColumnList.poll();
      }
    }
    return "";
  }

  private boolean isIn(String... functions) {
    return Arrays.asList(functions).contains(brackets.element().owner);
  }

  private void pass(String line) {
    if (!line.isEmpty()) {
      char last = line.charAt(line.length() - 1);
      afterOperand =
          Character.isDigit(last)
              || last == ')'
              || last == '\''
              || line.equals("null")
              || line.equals("end");
    }
  }

  private String dropToClose(int i) {
    return drop(i, words.close(i));
  }

  /** Drops the words from here, and the list in parentheses that follows them. */
  private String dropList(int i) {
    int open = i;
    while (open < lines.length && !words.is(open, "(")) {
      open++;
    }
    return drop(i, words.close(open + 1) + 1);
  }

  private String drop(int from, int to) {
    Arrays.fill(lines, from, Math.min(to, lines.length), "");
    return "";
  }
}

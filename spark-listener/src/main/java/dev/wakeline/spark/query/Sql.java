package dev.wakeline.spark.query;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.spark.run.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression for people to read. It is not yet redacted. */
final class Sql {
  /** How tightly an expression binds, from the loosest. */
  enum Binding {
    UNION,
    OR,
    AND,
    NOT,
    COMPARISON,
    BITS,
    SUM,
    PRODUCT,
    ATOM;

    Binding tighter() {
      return Stream.of(values())
          .filter(other -> other.compareTo(this) > 0)
          .findFirst()
          .orElse(ATOM);
    }
  }

  static final String MASKED_LITERAL = "'" + Redaction.MASK + "'";

  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+");
  private static final Pattern NAME_OR_LITERAL =
      Pattern.compile("(`[^`]*+`)|'(?:[^'\\\\]++|\\\\.)*+'|(?<![\\p{L}\\w])\\d[\\d.E]{3,}+");

  final String text;
  final Binding binding;

  /** Whether it holds a literal that could be a secret. */
  final boolean hasLiterals;

  private final List<String> branches;

  Sql(String text, Binding binding, boolean hasLiterals) {
    this(text, binding, hasLiterals, Collections.singletonList(text));
  }

  private Sql(String text, Binding binding, boolean hasLiterals, List<String> branches) {
    this.text = text;
    this.binding = binding;
    this.hasLiterals = hasLiterals;
    this.branches = branches;
  }

  static Sql name(String name) {
    return new Sql(quoted(name), Binding.ATOM, false);
  }

  static String quoted(String name) {
    return isPlain(name) ? name : "`" + name.replace("`", "``") + "`";
  }

  static boolean isPlain(String name) {
    return PLAIN_NAME.matcher(name).matches();
  }

  /** Null if a branch has no text, or the whole is too long. */
  static @Nullable Sql union(List<Trace> alternatives) {
    Set<String> branches = new LinkedHashSet<>();
    boolean hasLiterals = false;
    int length = 0;
    Sql last = null;
    for (Trace alternative : alternatives) {
      last = alternative.sql;
      if (last == null || length > Formula.MAX_EXPRESSION_CHARS) {
        return null;
      }
      hasLiterals |= last.hasLiterals;
      for (String branch : last.branches) {
        length += branches.add(branch) ? branch.length() + Formula.UNION.length() : 0;
      }
    }
    if (branches.size() <= 1) {
      return last;
    }
    String text = String.join(Formula.UNION, branches);
    return text.length() > Formula.MAX_EXPRESSION_CHARS
        ? null
        : new Sql(text, Binding.UNION, hasLiterals, new ArrayList<>(branches));
  }

  /** Null if a column has no text, or the whole is too long. */
  static @Nullable Sql list(List<Trace> columns) {
    StringJoiner text = new StringJoiner(", ");
    boolean hasLiterals = false;
    for (Trace column : columns) {
      if (column.sql == null || text.add(column.sql.text).length() > Formula.MAX_EXPRESSION_CHARS) {
        return null;
      }
      hasLiterals |= column.sql.hasLiterals;
    }
    return new Sql(text.toString(), Binding.UNION, hasLiterals);
  }

  Sql masked() {
    StringBuilder masked = new StringBuilder();
    int kept = 0;
    for (Matcher token = NAME_OR_LITERAL.matcher(text); token.find(); ) {
      if (token.group(1) == null) {
        masked.append(text, kept, token.start()).append(MASKED_LITERAL);
        kept = token.end();
      }
    }
    return new Sql(masked.append(text, kept, text.length()).toString(), binding, false);
  }
}

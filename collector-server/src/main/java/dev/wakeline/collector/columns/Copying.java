package dev.wakeline.collector.columns;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a column that hands its sources' values on from one that computes new ones. */
public final class Copying {
  private static final String NAME = "`[^`]++`|\"[^\"]++\"|[\\p{L}_][\\p{L}\\p{N}_$]*+";
  private static final Pattern COLUMN =
      Pattern.compile("(?:(?:" + NAME + ")\\.){0,3}(" + NAME + ")");
  private static final Pattern CAST =
      Pattern.compile(
          "(?i)\\b(?:try_)?cast\\s*+\\(([^()]+?)\\s+as\\s[\\w ]++(?:\\([\\d, ]++\\))?\\s*+\\)");
  private static final int MAX_CASTS = 3;

  /** How an expression goes on to explain a temporary table's column. */
  private static final Pattern EXPLANATION = Pattern.compile("\n-- (\\S++) is ");

  private static final Splitter BRANCHES =
      Splitter.on(" UNION ").trimResults(CharMatcher.anyOf("() \n"));

  private Copying() {}

  /** Whether each branch is one of its sources, as it is or cast. A struct's field is not. */
  public static boolean isCopy(Derivation.Column<?> column) {
    String expression = column.expression();
    List<? extends ColumnOf<?>> sources = column.sources();
    if (expression == null || sources == null || sources.isEmpty()) {
      return false;
    }
    Set<String> wanted = sources.stream().map(ColumnOf::column).collect(toSet());
    if (wanted.equals(Set.of(expression))) {
      return true;
    }
    Set<String> named = new HashSet<>();
    for (String branch :
        BRANCHES.split(withoutCasts(EXPLANATION.matcher(expression).replaceAll(" UNION ")))) {
      Matcher name = COLUMN.matcher(branch);
      if (!name.matches()) {
        return false;
      }
      named.add(plain(name.group(1)));
    }
    Set<String> known = new HashSet<>(wanted);
    EXPLANATION.matcher(expression).results().forEach(each -> known.add(plain(each.group(1))));
    // An expression that is too long to spell out keeps a subquery's name, which is no source.
    return named.containsAll(wanted) && known.containsAll(named);
  }

  private static String withoutCasts(String expression) {
    String rest = expression;
    for (int depth = 0; depth < MAX_CASTS; depth++) {
      rest = CAST.matcher(rest).replaceAll("$1");
    }
    return rest;
  }

  private static String plain(String name) {
    return CharMatcher.anyOf("`\"").trimFrom(name).toLowerCase(Locale.ROOT);
  }
}

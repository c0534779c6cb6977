package dev.wakeline.spark.run;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a column's values, or a clause's verdicts, come from. */
public final class Formula {
  public static final Formula UNKNOWN = new Formula(null, null);
  public static final Formula CONSTANT = new Formula(Collections.emptySet(), null);

  public static final int MAX_EXPRESSION_CHARS = 4_000;
  public static final String UNION = " UNION ";

  /** Null if they are not known. */
  public final @Nullable Set<SourceColumn> sources;

  /** Redacted. */
  public final @Nullable String expression;

  public Formula(@Nullable Set<SourceColumn> sources, @Nullable String expression) {
    this.sources = sources;
    this.expression = expression;
  }

  /** For a column that two branches write. */
  Formula unitedWith(Formula other) {
    if (equals(other) || other.equals(CONSTANT)) {
      return this;
    }
    if (equals(CONSTANT)) {
      return other;
    }
    if (sources == null || other.sources == null) {
      return UNKNOWN;
    }
    Set<SourceColumn> both = new LinkedHashSet<>(sources);
    both.addAll(other.sources);
    if (expression == null || other.expression == null) {
      return new Formula(both, null);
    }
    String text =
        (UNION + expression + UNION).contains(UNION + other.expression + UNION)
            ? expression
            : expression + UNION + other.expression;
    return new Formula(both, text.length() > MAX_EXPRESSION_CHARS ? null : text);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Formula
        && Objects.equals(expression, ((Formula) other).expression)
        && Objects.equals(sources, ((Formula) other).sources);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sources, expression);
  }
}

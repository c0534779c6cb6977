package dev.wakeline.collector.cost;

import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which ranking is wanted.
 *
 * @param domain as it was typed, if only its tables are wanted
 * @param asKnown whether closed months are to be shown with what has been learnt since
 */
public record RankingQuery(
    By by, @Nullable String domain, Period period, Of of, Overhead overhead, boolean asKnown) {

  /** What is ranked. */
  public enum By {
    DOMAIN(Dimension.TABLE),
    TABLE(Dimension.TABLE),
    JOB(Dimension.JOB),
    USER(Dimension.USER),
    QUEUE(Dimension.QUEUE);

    final Dimension dimension;

    By(Dimension dimension) {
      this.dimension = dimension;
    }
  }

  /** What is counted. */
  public enum Of {
    ALL,
    /** The failed and the idle together. */
    WASTE,
    FAILED,
    IDLE
  }

  /** Whether a shared server's idle time stands apart, or is spread over its runs. */
  public enum Overhead {
    APART,
    SPREAD
  }

  public static RankingQuery from(Parameters parameters, Sql sql, Clock clock) {
    RankingQuery query =
        new RankingQuery(
            parameters.choice("by", By.TABLE),
            parameters.optional("domain").orElse(null),
            Period.from(parameters, sql, clock),
            parameters.choice("of", Of.ALL),
            parameters.choice("overhead", Overhead.APART),
            parameters.flag("asKnown"));
    if (query.overhead == Overhead.SPREAD && query.of != Of.ALL) {
      throw Problem.badRequest("Overhead can be spread only over all cost, and not over waste.");
    }
    if (query.domain != null && query.by != By.TABLE) {
      throw Problem.badRequest("A domain's cost is ranked by table only.");
    }
    return query;
  }

  /** Whether it ranks the domains, or the tables of one. */
  public boolean goesByDomains() {
    return by == By.DOMAIN || domain != null;
  }

  /** Storage is no waste. */
  public boolean includesStorage() {
    return of == Of.ALL;
  }

  List<Measure> measures() {
    return switch (of) {
      case ALL ->
          overhead == Overhead.SPREAD ? List.of(Measure.ALL, Measure.SPREAD) : List.of(Measure.ALL);
      case WASTE -> List.of(Measure.FAILED, Measure.IDLE);
      case FAILED -> List.of(Measure.FAILED);
      case IDLE -> List.of(Measure.IDLE);
    };
  }
}

package dev.wakeline.collector.impact;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * What a script would do.
 *
 * @param statements those that could be judged
 * @param truncated whether a limit left any job out
 */
public record ScriptReport(
    Verdict verdict, List<Statement> statements, List<Unjudged> unjudged, boolean truncated) {
  /** The worst that is found in a script, the mildest first. */
  public enum Verdict {
    SAFE,
    /** A change is dangerous, a job may break, or a limit left jobs out. */
    DANGEROUS,
    UNJUDGED,
    /** A change is breaking, or a job will break. */
    BREAKING;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * One statement, by its part in the script's net effect.
   *
   * @param superseded whether later statements undo or take over a change that it makes
   * @param jobs those that will or may break
   */
  public record Statement(
      int line,
      String text,
      Risk risk,
      List<Change> changes,
      boolean superseded,
      List<Impact.Job> jobs,
      List<AffectedMetric> metrics) {}

  /** What a statement does to one table. */
  public record Change(Urn urn, List<Difference> differences) {}

  /** A statement that could not be parsed or applied, and why. */
  public record Unjudged(int line, String text, String reason) {}

  static ScriptReport of(List<Statement> statements, List<Unjudged> unjudged, boolean truncated) {
    Risk risk =
        statements.stream().map(Statement::risk).max(Comparator.naturalOrder()).orElse(Risk.SAFE);
    Set<Impact.Outcome> outcomes =
        statements.stream()
            .flatMap(statement -> statement.jobs().stream())
            .map(Impact.Job::outcome)
            .collect(toSet());
    Verdict verdict =
        risk == Risk.SAFE && outcomes.isEmpty() && !truncated ? Verdict.SAFE : Verdict.DANGEROUS;
    if (risk == Risk.BREAKING || outcomes.contains(Impact.Outcome.WILL_BREAK)) {
      verdict = Verdict.BREAKING;
    } else if (!unjudged.isEmpty()) {
      verdict = Verdict.UNJUDGED;
    }
    return new ScriptReport(verdict, statements, unjudged, truncated);
  }
}

package dev.wakeline.collector.alerts;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.changes.Summaries;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.AffectedMetric;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What was known of a change when its alert was raised.
 *
 * @param late whether word of the change came long after it
 * @param changes without comments and owners
 * @param affected those that will or may break, the worst first
 * @param notAffected how many other jobs use the table
 * @param impactTruncated whether there may be more in either group
 * @param shards null unless the table is a logical one
 */
record ChangeAlert(
    Urn urn,
    Change.Kind kind,
    Instant changedAt,
    boolean late,
    Actor actor,
    @Nullable String owner,
    List<Difference> changes,
    @Nullable Long definitionBefore,
    List<Impact.Job> affected,
    List<AffectedMetric> metrics,
    int notAffected,
    boolean impactTruncated,
    @Nullable ShardNote shards)
    implements Alert {

  /** A stored alert may name no metrics. */
  ChangeAlert {
    metrics = requireNonNullElse(metrics, List.of());
  }

  ChangeAlert with(ShardNote note) {
    return new ChangeAlert(
        urn,
        kind,
        changedAt,
        late,
        actor,
        owner,
        changes,
        definitionBefore,
        affected,
        metrics,
        notAffected,
        impactTruncated,
        note);
  }

  @Override
  public Risk risk() {
    return Risk.worstOf(changes);
  }

  @Override
  public boolean high() {
    return risk() != Risk.SAFE
        || (shards != null && shards.lag())
        || affected.stream().anyMatch(job -> job.outcome() == Impact.Outcome.WILL_BREAK);
  }

  /** For a change of the same kind to the same table, at about the same time. */
  boolean isOfOneOccasionWith(Change change) {
    Actor other = Actor.of(change);
    boolean bothHaveRuns = actor.runId() != null && other.runId() != null;
    boolean samePerson = Objects.equals(actor.user(), other.user());
    if (bothHaveRuns) {
      return Objects.equals(actor.runId(), other.runId())
          || (samePerson && kind == Change.Kind.PARTITIONS_DROPPED);
    }
    boolean otherReporter = actor.confirmed() != other.confirmed();
    return otherReporter || (samePerson && change.detail().partitionCount() > 0);
  }

  /** A name that is emptied may be another's at once. */
  @Override
  public long namedAt() {
    return changedAt.toEpochMilli() - (kind == Change.Kind.REPLACED ? 0 : 1);
  }

  @Override
  public String summary() {
    return Summaries.of(changes) + (shards == null ? "" : "; " + shards.text());
  }

  @Override
  public List<AlertView.Line> lines() {
    return Stream.concat(
            changes.stream().map(AlertView.Line::of),
            Stream.ofNullable(shards).map(ShardNote::line))
        .toList();
  }

  @Override
  public Topic topic() {
    return Topic.CHANGE;
  }

  @Override
  public String kindInWords() {
    return shards != null && shards.lag() ? "shards_lag" : Ascii.toLowerCase(kind.name());
  }
}

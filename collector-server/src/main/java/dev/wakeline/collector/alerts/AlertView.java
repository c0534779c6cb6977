package dev.wakeline.collector.alerts;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.delivery.Delivery;
import dev.wakeline.collector.delivery.Downstream;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.disclosure.ViewText;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.AffectedMetric;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An alert as the API and the pages show it.
 *
 * @param urn what the table was called just before the change
 * @param breaking whether the change is of a breaking kind
 * @param high whether the change is not safe, or a job will break
 * @param day of a jump in cost, in the billing time zone; else null
 * @param cameBack whether the name has been filled again since it was emptied
 * @param domain that which the rules give the URN now, like its contacts
 * @param contacts of the database server that holds the table, as they are now
 * @param affected the targets and views that will or may break, the worst first; in a list, the
 *     first few
 * @param affectedQueries the same, of queries that only read
 * @param willBreak counts both of those in full, like {@code mayBreak}
 * @param downstream for an alert on health, the tables that are made from its own; in a list, the
 *     first few
 * @param changeId null unless the topic is a change, and while the catalog is being rebuilt
 * @param muted whether it was kept from being sent
 * @param mutedUntil while its table is muted
 */
public record AlertView(
    long id,
    Topic topic,
    Urn urn,
    String kind,
    Risk risk,
    boolean breaking,
    boolean high,
    String summary,
    List<Line> changes,
    @Nullable LocalDate day,
    Instant changedAt,
    Instant raisedAt,
    boolean late,
    boolean cameBack,
    @JsonUnwrapped Actor actor,
    @Nullable StoredText statement,
    @Nullable String owner,
    @Nullable String domain,
    List<String> domainContacts,
    List<String> contacts,
    List<Impact.Job> affected,
    List<Impact.Job> affectedQueries,
    long willBreak,
    long mayBreak,
    int notAffected,
    List<AffectedMetric> metrics,
    List<Downstream> downstream,
    int downstreamCount,
    boolean impactTruncated,
    @Nullable String changeId,
    @Nullable Instant acknowledgedAt,
    @Nullable String note,
    boolean muted,
    @Nullable Instant mutedUntil,
    List<Delivery> deliveries) {
  /** One thing that changed, one cause of a jump, or one finding of a check. */
  public record Line(
      String kind,
      @Nullable String column,
      @Nullable String from,
      @Nullable String to,
      Risk risk,
      String text) {
    Line shown(Urn table) {
      boolean query = kind.equals(Difference.Kind.VIEW_QUERY.lowerCase());
      ViewText view = new ViewText(table, null);
      return new Line(
          kind,
          column,
          query ? view.shown(from) : from,
          query ? view.shown(to) : to,
          risk,
          StoredText.sentence(text, Origin.of(table)).shown());
    }

    static Line of(Difference difference) {
      return new Line(
          difference.kind().lowerCase(),
          difference.column(),
          difference.from(),
          difference.to(),
          difference.risk(),
          difference.text());
    }
  }
}

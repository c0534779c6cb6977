package dev.wakeline.collector.delivery;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is sent of one alert. Any text in it may be a user's.
 *
 * @param contacts of the database server that holds the table
 * @param risk of the change itself
 * @param high whether the change is not safe, or a job will break
 * @param changes one line each
 * @param late whether word of the change came long after it
 * @param user null when not known
 * @param through the engine and host, in words
 * @param affected those that will or may break, the worst first
 * @param affectedCount their true number, if the list was cut
 * @param downstream for an alert on health, the tables that are made from its own, the nearest
 *     first
 * @param path of the alert's page, from the first slash
 */
public record Notice(
    long alertId,
    Topic topic,
    DatasetId dataset,
    Urn urn,
    @Nullable String owner,
    @Nullable String domain,
    List<String> domainContacts,
    List<String> contacts,
    Risk risk,
    boolean high,
    List<String> changes,
    Instant changedAt,
    boolean late,
    @Nullable String user,
    String through,
    List<Impact.Job> affected,
    int affectedCount,
    List<Downstream> downstream,
    String path) {
  public Notice {
    // One that was stored by an earlier version may lack these.
    topic = requireNonNullElse(topic, Topic.CHANGE);
    domainContacts = requireNonNullElse(domainContacts, List.of());
    contacts = requireNonNullElse(contacts, List.of());
    downstream = requireNonNullElse(downstream, List.of());
  }

  /** By the labels of the moment at which it is sent, however long it has waited. */
  Notice shown() {
    return new Notice(
        alertId,
        topic,
        dataset,
        urn,
        owner,
        domain,
        domainContacts,
        contacts,
        risk,
        high,
        changes.stream()
            .map(line -> StoredText.sentence(line, Origin.of(dataset)).shown())
            .toList(),
        changedAt,
        late,
        user,
        StoredText.title(through).shown(),
        affected.stream().map(Impact.Job::shown).toList(),
        affectedCount,
        downstream,
        path);
  }
}

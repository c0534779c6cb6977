package dev.wakeline.collector.domains;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stored domains and their rules. {@link DomainEditor} checks what people change. */
public final class Domains {
  private static final String SELECT =
      "SELECT id, name, description, admins, developers, contacts FROM domains ";

  /** Rules that held from an instant until the next era began. */
  public record Era(Instant since, DomainRules rules) {}

  private final Sql sql;

  public Domains(Sql sql) {
    this.sql = sql;
  }

  /** Those that are not removed, by name. */
  public List<Domain> all() {
    return sql.list(SELECT + "WHERE removed_at IS NULL ORDER BY name_key", Domains::read);
  }

  /** Of those that are not removed, by id. */
  Map<Long, String> names() {
    return ImmutableMap.copyOf(
        sql.list(
            "SELECT id, name FROM domains WHERE removed_at IS NULL",
            row -> Map.entry(row.number(), row.text())));
  }

  /** With the removed ones, the oldest first. */
  public List<Domain> everMade() {
    return sql.list(SELECT + "ORDER BY id", Domains::read);
  }

  /** Whatever its letter case and width. */
  public Optional<Domain> named(String name) {
    return sql.first(
        SELECT + "WHERE name_key = ? AND removed_at IS NULL", Domains::read, keyOf(name));
  }

  /** The same, for a name that a request gave. */
  public Domain get(String name) {
    return named(name)
        .orElseThrow(
            () ->
                Problem.notFound(
                    "No domain is named %s.".formatted(Ascii.truncate(name, 100, "…"))));
  }

  /** A removed one too, which has no people. */
  public Optional<Domain> byId(long id) {
    return sql.first(SELECT + "WHERE id = ?", Domains::read, id);
  }

  public boolean isRemoved(long id) {
    return sql.exists("SELECT 1 FROM domains WHERE id = ? AND removed_at IS NOT NULL", id);
  }

  /** By today's rules and its last name. For many datasets, ask {@link #rules} once. */
  public Optional<Domain> of(Dataset dataset) {
    return rules().domainOf(dataset.urn()).flatMap(this::byId);
  }

  Domain of(DomainRule rule) {
    return byId(rule.domain()).orElseThrow();
  }

  public DomainRules rules() {
    return lastEra().map(Era::rules).orElse(DomainRules.NONE);
  }

  /** The oldest first, and today's last. Before the first, no table had a domain. */
  public List<Era> history() {
    return sql.list(
        "SELECT since, version, rules FROM domain_rules ORDER BY version", Domains::era);
  }

  /**
   * Gives the second all places of the first, as admin, developer and contact, and returns the
   * domains that changed. That hands out access, so the caller must be an admin.
   */
  @CanIgnoreReturnValue
  public List<Domain> replaceMember(String from, String to) {
    UserName leaver = new UserName(from);
    List<Domain> changed = new ArrayList<>();
    for (Domain domain : all()) {
      if (domain.hasMember(from) || domain.hasContact(from)) {
        String heir = domain.hasMember(from) ? new MemberNames(sql).spell(to) : to.strip();
        Domain handedOver =
            new Domain(
                domain.id(),
                domain.name(),
                domain.description(),
                People.replacing(domain.admins(), leaver, heir),
                People.replacing(domain.developers(), leaver, heir),
                People.replacing(domain.contacts(), leaver, heir));
        update(handedOver);
        changed.add(handedOver);
      }
    }
    return changed;
  }

  /** Grows with each change of its name, description or people. */
  public long revisionOf(Domain domain) {
    return sql.first("SELECT revision FROM domains WHERE id = ?", Row::number, domain.id())
        .orElseThrow();
  }

  Domain add(String name) {
    sql.update(
        "INSERT INTO domains VALUES (NULL, ?, ?, '', '[]', '[]', '[]', 0, NULL)",
        name,
        keyOf(name));
    return get(name);
  }

  void update(Domain domain) {
    sql.update(
        """
        UPDATE domains SET name = ?, name_key = ?, description = ?, admins = ?, developers = ?,
          contacts = ?, revision = revision + 1
        WHERE id = ?""",
        domain.name(),
        keyOf(domain.name()),
        domain.description(),
        domain.admins(),
        domain.developers(),
        domain.contacts(),
        domain.id());
  }

  void remove(Domain domain, Instant now) {
    sql.update(
        "UPDATE domains SET admins = '[]', developers = '[]', contacts = '[]', removed_at = ? WHERE id = ?",
        now.toEpochMilli(),
        domain.id());
  }

  /** An era never begins before the last, though the clock be set back. */
  void begin(DomainRules rules, Instant now) {
    Instant since = lastEra().map(Era::since).filter(now::isBefore).orElse(now);
    sql.update(
        "INSERT INTO domain_rules VALUES (?, ?, ?)",
        rules.version(),
        since.toEpochMilli(),
        Json.write(rules.all()));
  }

  private Optional<Era> lastEra() {
    return sql.first(
        "SELECT since, version, rules FROM domain_rules ORDER BY version DESC LIMIT 1",
        Domains::era);
  }

  private static String keyOf(String name) {
    return new UserName(name).key();
  }

  private static Era era(Row row) {
    return new Era(
        Instant.ofEpochMilli(row.number()),
        new DomainRules(row.number(), List.of(Json.read(row.text(), DomainRule[].class))));
  }

  private static Domain read(Row row) {
    return new Domain(row.number(), row.text(), row.text(), names(row), names(row), names(row));
  }

  private static List<String> names(Row row) {
    return List.of(Json.read(row.text(), String[].class));
  }
}

package dev.wakeline.collector.alerts;

import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.delivery.Delivery;
import dev.wakeline.collector.delivery.Outbox;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.systems.SystemContacts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows alerts, and takes people's answers to them. */
public final class AlertFeed {
  private static final int JOBS_IN_A_LIST = 50;
  private static final int MAX_WITHDRAWN = 1000;
  private static final int MAX_NOTE_LENGTH = 500;
  private static final Duration MAX_MUTE = Duration.ofDays(366);

  /** Which alerts a list holds. An open one is neither acknowledged nor muted. */
  public enum State {
    ALL,
    OPEN,
    ACKNOWLEDGED
  }

  private final Sql sql;
  private final Clock clock;
  private final Alerts alerts;
  private final Mutes mutes;
  private final boolean showsAddresses;

  public AlertFeed(Sql sql, Clock clock) {
    this(sql, clock, false);
  }

  private AlertFeed(Sql sql, Clock clock, boolean showsAddresses) {
    this.showsAddresses = showsAddresses;
    this.sql = sql;
    this.clock = clock;
    this.alerts = new Alerts(sql);
    this.mutes = new Mutes(sql, clock);
  }

  /** Lists every alert by the new rules from now on. */
  public static void rulesChanged(Sql sql, DomainRules rules) {
    new Alerts(sql).refile(rules);
  }

  /** Only an admin is told to whom an alert was sent. */
  public AlertFeed seenBy(Person reader) {
    return new AlertFeed(sql, clock, reader.may(Access.ADMINISTER));
  }

  /** Reads urn, domain, state and the paging. The newest come first. */
  public Page<AlertView> list(Parameters parameters) {
    Paging paging = Paging.from(parameters);
    List<Urn> names = DatasetQuery.ifGiven(parameters).map(this::namesOf).orElse(null);
    List<Alerts.Stored> found =
        alerts.before(
            paging.position(Long::parseLong, Long.MAX_VALUE),
            names,
            DomainChoice.from(parameters, sql).map(DomainChoice::id).orElse(null),
            parameters.choice("state", State.ALL),
            paging.rowsToFetch());
    return Page.of(found, paging, last -> Long.toString(last.id()))
        .map(stored -> view(stored, JOBS_IN_A_LIST));
  }

  private List<Urn> namesOf(DatasetQuery table) {
    return Stream.concat(
            Stream.of(table.urn()),
            table.find(sql).stream()
                .flatMap(
                    dataset ->
                        Streams.concat(
                            Stream.of(dataset.urn()),
                            dataset.formerNames().stream(),
                            new StoredRules(sql).inForce().leadingInto(dataset.urn()).stream())))
        .toList();
  }

  public AlertView get(long id) {
    return view(alerts.get(id), Integer.MAX_VALUE);
  }

  public static long idIn(Parameters parameters) {
    return parameters.required(
        "id",
        id ->
            Optional.ofNullable(Longs.tryParse(id))
                .orElseThrow(() -> new IllegalArgumentException("give an alert's number.")));
  }

  /** Reads id and note. */
  public AlertView acknowledge(Parameters parameters) {
    long id = alerts.get(idIn(parameters)).id();
    Optional<String> note = parameters.optional("note");
    if (note.filter(text -> text.length() > MAX_NOTE_LENGTH).isPresent()) {
      throw Problem.badRequest("note: give at most " + MAX_NOTE_LENGTH + " characters.");
    }
    alerts.acknowledge(id, clock.instant(), note.orElse(null));
    return get(id);
  }

  /**
   * Reads id and until. It mutes the alert's table, and takes back what is yet to be sent of it.
   */
  public AlertView mute(Parameters parameters) {
    Alerts.Stored stored = alerts.get(idIn(parameters));
    Instant now = clock.instant();
    Instant until =
        parameters
            .instant("until")
            .filter(time -> time.isAfter(now) && time.isBefore(now.plus(MAX_MUTE)))
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "until: give a date or time that is yet to come, and at most a year away."));
    mutes.set(stored.alert(), until);
    Outbox outbox = new Outbox(sql);
    for (Alerts.Stored other :
        alerts.before(
            Long.MAX_VALUE,
            namesOf(new DatasetQuery(stored.alert().urn(), null)),
            null,
            State.ALL,
            MAX_WITHDRAWN)) {
      if (outbox.deliveriesOf(other.id()).stream()
              .anyMatch(delivery -> delivery.state() == Delivery.State.PENDING)
          && mutes.until(other.alert()).isPresent()) {
        outbox.withdraw(other.id());
        alerts.markMuted(other.id());
      }
    }
    alerts.markMuted(stored.id());
    return get(stored.id());
  }

  /** Reads id. */
  public AlertView unmute(Parameters parameters) {
    Alerts.Stored stored = alerts.get(idIn(parameters));
    mutes.set(stored.alert(), Instant.EPOCH);
    return get(stored.id());
  }

  private AlertView view(Alerts.Stored stored, int maxJobs) {
    Alert alert = stored.alert();
    // The second reporter may have come after the alert went out.
    Optional<Change> change = new ChangeLog(sql).find(stored.change());
    Actor actor = change.map(Actor::of).orElse(alert.actor());
    Optional<Domain> domain = new Domains(sql).byId(stored.domain());
    long willBreak =
        alert.affected().stream().filter(job -> job.outcome() == Impact.Outcome.WILL_BREAK).count();
    return new AlertView(
        stored.id(),
        alert.topic(),
        alert.urn(),
        alert.kindInWords(),
        alert.risk(),
        alert.risk() == Risk.BREAKING,
        alert.high(),
        StoredText.sentence(alert.summary(), Origin.of(alert.urn())).shown(),
        alert.lines().stream().map(line -> line.shown(alert.urn())).toList(),
        alert instanceof CostAlert jump ? jump.day() : null,
        alert.changedAt(),
        stored.raisedAt(),
        alert.late(),
        change.filter(known -> known.setting() == Change.Setting.CAME_BACK).isPresent(),
        actor.shown(),
        new ResolvedRuns(sql).statementOf(actor.runId()),
        alert.owner(),
        domain.map(Domain::name).orElse(null),
        domain.map(Domain::contacts).orElse(List.of()),
        new SystemContacts(sql).toAskAbout(alert.urn()),
        alert.affected().stream()
            .filter(job -> job.urn() != null)
            .limit(maxJobs)
            .map(Impact.Job::shown)
            .toList(),
        alert.affected().stream()
            .filter(job -> job.urn() == null)
            .limit(maxJobs)
            .map(Impact.Job::shown)
            .toList(),
        willBreak,
        alert.affected().size() - willBreak,
        alert.notAffected(),
        alert.metrics().stream().limit(maxJobs).toList(),
        alert.downstream().stream().limit(maxJobs).toList(),
        alert.downstream().size(),
        alert.impactTruncated(),
        change.map(Change::key).map(Keys::hex).orElse(null),
        stored.acknowledgedAt(),
        stored.note(),
        stored.muted(),
        mutes.until(alert).orElse(null),
        new Outbox(sql)
            .deliveriesOf(stored.id()).stream()
                .map(delivery -> showsAddresses ? delivery : delivery.withoutAddresses())
                .toList());
  }
}

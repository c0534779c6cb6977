package dev.wakeline.collector.domains;

import static java.util.Objects.requireNonNullElse;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes every change that people ask for, and decides who may, in the transaction that makes it.
 */
public final class DomainEditor {
  private static final int MAX_DOMAINS = 200;

  /** The domain as it now is, and what the audit log is to say. */
  public record Saved(Domain domain, List<Edit> edits) {
    @CanIgnoreReturnValue
    public Domain auditedIn(Context context) {
      edits.forEach(edit -> edit.attachTo(context));
      return domain;
    }
  }

  private final Database database;
  private final Clock clock;
  private final Consumer<Sql> changed;
  private final Runnable committed;

  /** {@code changed} is told in the transaction of each change, and {@code committed} after it. */
  public DomainEditor(Database database, Clock clock, Consumer<Sql> changed, Runnable committed) {
    this.database = database;
    this.clock = clock;
    this.changed = changed;
    this.committed = committed;
  }

  public Saved create(DomainPatch patch, Person person) {
    person.require(Access.ADMINISTER);
    String name = PatchReader.name(requireNonNullElse(patch.name(), ""));
    return write(
        sql -> {
          Domains domains = new Domains(sql);
          requireFree(name, 0, domains);
          if (domains.all().size() >= MAX_DOMAINS) {
            throw Problem.badRequest("There are 200 domains, which is the most. Remove one first.");
          }
          Domain blank = domains.add(name);
          Domain domain = new PatchReader(sql).apply(patch, blank);
          domains.update(domain);
          DomainEdits edits = new DomainEdits(domain);
          edits.note("made the domain");
          edits.compare(blank, domain);
          return new Saved(domain, edits.all());
        });
  }

  /** {@code which} finds the domain, or refuses. */
  public Saved change(Function<Domains, Domain> which, DomainPatch patch, Person person) {
    return write(
        sql -> {
          Domains domains = new Domains(sql);
          Domain before = which.apply(domains);
          requireKeeper(person, before);
          if (patch.revision() != null && patch.revision() != domains.revisionOf(before)) {
            throw Problem.conflict(
                "Someone else has changed this domain since you opened it, so nothing was saved.");
          }
          Domain after = new PatchReader(sql).apply(patch, before);
          boolean keepsToItsOwn =
              after.name().equals(before.name())
                  && (patch.admins() == null || after.admins().equals(before.admins()));
          if (!keepsToItsOwn && !person.may(Access.ADMINISTER)) {
            throw Problem.forbidden("Only Wakeline's admins may change a domain's name or admins.");
          }
          requireFree(after.name(), after.id(), domains);
          if (!after.equals(before)) {
            domains.update(after);
          }
          DomainEdits edits = new DomainEdits(after);
          edits.compare(before, after);
          return new Saved(after, edits.all());
        });
  }

  /**
   * {@code version} is that of the rules that the preview was made with; null if there was none.
   */
  public Saved setRules(
      Function<Domains, Domain> which, String typed, @Nullable Long version, Person person) {
    person.require(Access.ADMINISTER);
    return write(
        sql -> {
          Domain domain = which.apply(new Domains(sql));
          return new Saved(domain, replaceRules(domain, typed, version, sql).all());
        });
  }

  /** Its rules go with it. */
  public Saved remove(Function<Domains, Domain> which, @Nullable Long version, Person person) {
    person.require(Access.ADMINISTER);
    return write(
        sql -> {
          Domains domains = new Domains(sql);
          Domain domain = which.apply(domains);
          DomainEdits edits = replaceRules(domain, "", version, sql);
          domains.remove(domain, clock.instant());
          edits.compare(domain, domains.byId(domain.id()).orElseThrow());
          edits.note("removed the domain");
          return new Saved(domain, edits.all());
        });
  }

  public static void requireKeeper(Person person, Domain domain) {
    if (!domain.isKeptBy(person)) {
      throw Problem.forbidden("Only this domain's admins and Wakeline's admins may change it.");
    }
  }

  private DomainEdits replaceRules(Domain domain, String typed, @Nullable Long version, Sql sql) {
    RuleChange change = RuleChange.of(domain, typed, sql);
    if (version != null && version != change.before().version()) {
      throw Problem.conflict(
          "Someone has changed the rules since your preview, so other tables may move and nothing was saved.");
    }
    if (!change.changesNothing()) {
      new Domains(sql).begin(change.after(), clock.instant());
    }
    DomainEdits edits = new DomainEdits(domain);
    edits.compare(change);
    return edits;
  }

  private static void requireFree(String name, long holder, Domains domains) {
    if (domains.named(name).filter(other -> other.id() != holder).isPresent()) {
      throw Problem.conflict("A domain has that name already.");
    }
  }

  /** For any work that may change a domain. */
  public <T> T write(Function<Sql, T> work) {
    T saved =
        database.write(
            sql -> {
              T made = work.apply(sql);
              changed.accept(sql);
              return made;
            });
    committed.run();
    return saved;
  }
}

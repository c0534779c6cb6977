package dev.wakeline.collector.merging;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.IdentityRule;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.RuleEffect;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Adds, changes and removes identity rules. The catalog follows in the same transaction. */
public final class RuleBook {
  public static final List<String> FIELDS = List.of("kind", "from", "to", "date");

  /** The rule that was saved or removed, or in a preview would be. */
  public record Outcome(IdentityRule rule, boolean preview, @JsonUnwrapped RuleEffect effect) {}

  /** Whether a change is made, or only shown. */
  public enum Mode {
    PREVIEW,
    SAVE
  }

  private final Database database;
  private final Clock clock;
  private final BiConsumer<Sql, IdentityRules> project;

  /** {@code project} brings a catalog that was made by the given rules up to date. */
  public RuleBook(Database database, Clock clock, BiConsumer<Sql, IdentityRules> project) {
    this.database = database;
    this.clock = clock;
    this.project = project;
  }

  /** Reads kind, from, to and date. The id is 0 for a new rule. */
  public static IdentityRule typed(long id, Parameters fields) {
    fields.required("kind", Function.identity());
    return IdentityRule.typed(
        id,
        fields.choice("kind", IdentityRule.Kind.ALIAS),
        fields.required("from", Function.identity()),
        fields.optional("to").orElse(null),
        fields.instant("date").orElse(null));
  }

  public static long idIn(Parameters parameters) {
    return parameters
        .number("id", Integer.MAX_VALUE)
        .orElseThrow(() -> Problem.badRequest("The parameter id is needed."));
  }

  public static IdentityRule get(IdentityRules rules, long id) {
    return rules.list().stream()
        .filter(rule -> rule.id() == id)
        .findFirst()
        .orElseThrow(() -> Problem.notFound("No identity rule has the id " + id + "."));
  }

  /** A new rule that is there already is not added again. */
  @CanIgnoreReturnValue
  public Outcome put(IdentityRule typed, Mode mode) {
    return in(
        mode,
        sql -> {
          StoredRules stored = new StoredRules(sql);
          IdentityRules before = stored.inForce();
          IdentityRule rule =
              typed.id() != 0
                  ? typed.withId(get(before, typed.id()).id())
                  : before.list().stream()
                      .filter(other -> other.withId(0).equals(typed))
                      .findFirst()
                      .orElse(typed);
          List<IdentityRule> rules = allBut(rule, before);
          rules.add(rule);
          RuleEffect effect = effectOf(rule, before, rules, sql);
          if (mode == Mode.PREVIEW) {
            return new Outcome(rule, /* preview= */ true, effect);
          }
          IdentityRule saved = stored.put(rule);
          project.accept(sql, before);
          return new Outcome(saved, /* preview= */ false, effect);
        });
  }

  @CanIgnoreReturnValue
  public Outcome remove(long id, Mode mode) {
    return in(
        mode,
        sql -> {
          StoredRules stored = new StoredRules(sql);
          IdentityRules before = stored.inForce();
          IdentityRule rule = get(before, id);
          RuleEffect effect = effectOf(rule, before, allBut(rule, before), sql);
          if (mode == Mode.SAVE) {
            stored.remove(id);
            project.accept(sql, before);
          }
          return new Outcome(rule, mode == Mode.PREVIEW, effect);
        });
  }

  private Outcome in(Mode mode, Function<Sql, Outcome> work) {
    return mode == Mode.PREVIEW ? database.read(work) : database.write(work);
  }

  private static List<IdentityRule> allBut(IdentityRule rule, IdentityRules rules) {
    return rules.list().stream()
        .filter(other -> other.id() != rule.id())
        .collect(toCollection(ArrayList::new));
  }

  private RuleEffect effectOf(
      IdentityRule rule, IdentityRules before, List<IdentityRule> rules, Sql sql) {
    IdentityRules after;
    try {
      after = new IdentityRules(rules);
    } catch (IllegalArgumentException mistake) {
      throw Problem.badRequest("Nothing was changed: " + mistake.getMessage());
    }
    boolean ends = rule.kind() == IdentityRule.Kind.MOVE && rule.date() != null;
    return RuleEffect.of(
        sql, before, after, ends ? requireNonNull(rule.date()).toEpochMilli() - 1 : clock.millis());
  }
}

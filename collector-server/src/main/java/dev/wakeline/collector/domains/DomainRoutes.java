package dev.wakeline.collector.domains;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The API's routes for domains and their rules. */
public final class DomainRoutes {
  private static final int NAMES = 50;
  private static final int MAX_NAMES = 1_000_000;

  record Summary(
      String name, String description, List<String> admins, List<String> rules, int tables) {}

  record Overview(List<Summary> items, int matchNone, int matchSeveral) {}

  record RulesBody(@Nullable List<String> rules) {}

  private final Database database;
  private final DomainEditor editor;

  public DomainRoutes(Database database, DomainEditor editor) {
    this.database = database;
    this.editor = editor;
  }

  public void register(RoutesConfig routes, ReadRoutes api) {
    api.get("domains", (asked, sql, clock) -> overview(sql));
    api.get("domains/tables", (asked, sql, clock) -> tablesMatching(asked, sql));
    api.get("domain", (asked, sql, clock) -> view(named(asked).apply(new Domains(sql)), sql));
    api.get("domain/tables", (asked, sql, clock) -> tablesOf(asked, sql));
    routes.post("/api/v1/domains", this::create);
    routes.patch("/api/v1/domain", this::change, Access.VIEW);
    routes.delete("/api/v1/domain", this::remove);
    routes.put("/api/v1/domain/rules", this::setRules);
  }

  private static Overview overview(Sql sql) {
    Domains domains = new Domains(sql);
    DomainRules rules = domains.rules();
    Census census = new Census(rules, sql);
    return new Overview(
        domains.all().stream()
            .map(
                domain ->
                    new Summary(
                        domain.name(),
                        domain.description(),
                        domain.admins(),
                        rules.patternsOf(domain.id()),
                        census.tablesOf(domain).size()))
            .toList(),
        census.tablesMatching(Census.Match.NONE).size(),
        census.tablesMatching(Census.Match.SEVERAL).size());
  }

  private static Object tablesMatching(Parameters asked, Sql sql) {
    Census.Match match = asked.choice("match", Census.Match.NONE);
    return new Placements(sql)
        .page(new Census(new Domains(sql).rules(), sql).tablesMatching(match), asked);
  }

  private static Object tablesOf(Parameters asked, Sql sql) {
    Domains domains = new Domains(sql);
    List<Existing.Defined> tables =
        new DomainTables(sql).of(named(asked).apply(domains).id(), domains.rules());
    return new Placements(sql).page(tables.stream().map(Existing.Defined::urn).toList(), asked);
  }

  private void create(Context context) {
    show(context, editor.create(patchIn(context), Person.of(context)));
  }

  private void change(Context context) {
    show(
        context,
        editor.change(named(new Parameters(context)), patchIn(context), Keeper.of(context)));
  }

  private void show(Context context, DomainEditor.Saved saved) {
    Domain domain = saved.auditedIn(context);
    context.json(database.read(sql -> view(domain, sql)));
  }

  private void setRules(Context context) {
    String typed =
        bodyOf(context, RulesBody.class)
            .map(RulesBody::rules)
            .filter(rules -> !rules.contains(null))
            .map(rules -> String.join("\n", rules))
            .orElseThrow(() -> Problem.badRequest("Send a JSON object with a list of rules."));
    changeRules(
        context,
        typed,
        version ->
            editor.setRules(named(new Parameters(context)), typed, version, Person.of(context)));
  }

  private void remove(Context context) {
    changeRules(
        context,
        "",
        version -> editor.remove(named(new Parameters(context)), version, Person.of(context)));
  }

  /**
   * The effect is worked out before the write lock is taken, and the version ties it to the save.
   */
  private void changeRules(
      Context context, String typed, Function<Long, DomainEditor.Saved> saving) {
    Parameters asked = new Parameters(context);
    int names = asked.number("names", NAMES, MAX_NAMES);
    Optional<Long> seen = DomainRules.versionIn(asked);
    RulePreview preview =
        database.read(
            sql ->
                RuleChange.of(named(asked).apply(new Domains(sql)), typed, sql)
                    .preview(names, sql));
    if (!asked.flag("preview")) {
      saving.apply(seen.orElse(preview.rulesVersion())).auditedIn(context);
    }
    context.json(preview);
  }

  private static DomainView view(Domain domain, Sql sql) {
    return DomainView.of(domain, new Domains(sql).rules(), sql);
  }

  private static Function<Domains, Domain> named(Parameters asked) {
    String name = asked.required("name", Function.identity());
    return domains -> domains.get(name);
  }

  private static DomainPatch patchIn(Context context) {
    return bodyOf(context, DomainPatch.class)
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "Send a JSON object with any of name, description, revision, and lists of admins, developers and contacts."));
  }

  private static <T> Optional<T> bodyOf(Context context, Class<T> type) {
    try {
      return Optional.ofNullable(
          Json.MAPPER
              .readerFor(type)
              .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(context.body()));
    } catch (JsonProcessingException notOfThatForm) {
      return Optional.empty();
    }
  }
}

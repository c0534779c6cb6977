package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.domains.RuleChange;
import dev.wakeline.collector.domains.RulePreview;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.KeptReports;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A domain's rules being edited, or the domain being removed, with what that would move. */
record DomainRulesPage(
    Status status,
    Domain domain,
    String typed,
    @Nullable Kept<RulePreview> preview,
    @Nullable String refusal) {
  static final String PATH = "/domain/rules";
  static final String REMOVE = "/domain/remove";
  private static final int NAMES_SHOWN = 60;

  static Href href(Domain domain) {
    return Href.to(PATH).with("name", domain.name());
  }

  static Href href(RuleChange change) {
    return href(change.domain()).with("preview", true).with("rules", inOneLine(change));
  }

  /** Also tells a save whether its rules are still those that were previewed. */
  static String inOneLine(RuleChange change) {
    return String.join(" ", change.patterns());
  }

  static Optional<DomainRulesPage> read(
      KeptReports<RuleChange, RulePreview> broad, Parameters asked, Sql sql, Clock clock) {
    Domain domain = DomainPage.askedFor(asked, sql);
    if (asked.flag("preview")) {
      return previewing(broad, domain, asked.optional("rules").orElse(""), sql, clock);
    }
    String rules = String.join("\n", new Domains(sql).rules().patternsOf(domain.id()));
    return Optional.of(new DomainRulesPage(Status.read(sql), domain, rules, null, null));
  }

  /** Empty while a change that reaches much of the catalog is worked out. */
  static Optional<DomainRulesPage> previewing(
      KeptReports<RuleChange, RulePreview> broad,
      Domain domain,
      String typed,
      Sql sql,
      Clock clock) {
    RuleChange change = RuleChange.of(domain, typed, sql);
    String rules = String.join("\n", change.patterns());
    return change.isBroad(sql)
        ? broad
            .get(change, sql, snapshot -> change.preview(NAMES_SHOWN, snapshot))
            .map(kept -> new DomainRulesPage(Status.read(sql), domain, rules, kept, null))
        : Optional.of(answering(domain, rules, null, sql, clock));
  }

  /** For a posted form, which cannot reload itself. Rules that cannot be taken have no preview. */
  static DomainRulesPage answering(
      Domain domain, String typed, @Nullable String refusal, Sql sql, Clock clock) {
    Status status = Status.read(sql);
    try {
      RulePreview preview = RuleChange.of(domain, typed, sql).preview(NAMES_SHOWN, sql);
      return new DomainRulesPage(
          status, domain, typed, new Kept<>(preview, clock.instant(), true), refusal);
    } catch (Problem refused) {
      return new DomainRulesPage(status, domain, typed, null, refused.body().detail());
    }
  }
}

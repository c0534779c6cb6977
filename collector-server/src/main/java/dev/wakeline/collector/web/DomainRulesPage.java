package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.domains.RulePreview;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** A domain's rules being edited, or the domain being removed, with what that would move. */
record DomainRulesPage(
    Status status,
    Domain domain,
    String typed,
    @Nullable RulePreview preview,
    @Nullable String refusal) {
  static final String PATH = "/domain/rules";
  static final String REMOVE = "/domain/remove";
  private static final int NAMES_SHOWN = 60;

  static DomainRulesPage read(Parameters asked, Sql sql, Clock clock) {
    Domain domain = DomainPage.askedFor(asked, sql);
    String rules = String.join("\n", new Domains(sql).rules().patternsOf(domain.id()));
    return new DomainRulesPage(Status.read(sql), domain, rules, null, null);
  }

  /** Rules that cannot be taken give a refusal in place of the preview. */
  static DomainRulesPage previewing(Domain domain, String typed, Sql sql) {
    Status status = Status.read(sql);
    try {
      return new DomainRulesPage(
          status, domain, typed, RulePreview.of(domain, typed, NAMES_SHOWN, sql), null);
    } catch (Problem refused) {
      return new DomainRulesPage(status, domain, typed, null, refused.body().detail());
    }
  }

  DomainRulesPage refused(String why) {
    return new DomainRulesPage(status, domain, typed, preview, why);
  }

  /** Tells a save whether the text is still the one that was previewed. */
  String previewed() {
    return preview == null ? "" : String.join(" ", preview.rules());
  }
}

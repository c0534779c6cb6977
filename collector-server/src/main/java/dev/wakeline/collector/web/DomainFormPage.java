package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainEditor;
import dev.wakeline.collector.domains.DomainPatch;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The form that makes a domain, or edits its description and people.
 *
 * @param stored null for a new one
 * @param revision the one that a save will replace
 */
record DomainFormPage(
    @Nullable Domain stored, DomainPatch typed, long revision, @Nullable String refusal) {
  static final String NEW = "/domains/new";
  static final String EDIT = "/domain/edit";

  static DomainFormPage blank() {
    return new DomainFormPage(null, new DomainPatch("", "", null, null, null, null), 0, null);
  }

  static DomainFormPage read(Parameters asked, Sql sql, Clock clock) {
    Domain domain = DomainPage.askedFor(asked, sql);
    DomainEditor.requireKeeper(Visit.person().orElseThrow(), domain);
    long revision = new Domains(sql).revisionOf(domain);
    return new DomainFormPage(
        domain,
        new DomainPatch(
            domain.name(),
            domain.description(),
            domain.admins(),
            domain.developers(),
            domain.contacts(),
            revision),
        revision,
        null);
  }

  /** Whether another's edit came first. Once it has been shown, saving again replaces it. */
  boolean overtaken() {
    return stored != null && !Objects.equals(typed.revision(), revision);
  }

  /** For a text area, which drops a line break at its start. */
  static String lines(@Nullable List<String> lines) {
    return lines == null ? "" : "\n" + String.join("\n", lines);
  }
}

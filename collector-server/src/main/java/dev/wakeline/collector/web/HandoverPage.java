package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.people.Handover;
import dev.wakeline.collector.people.Part;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A handover's form, with what it would move, what it has moved, or why it was refused. */
record HandoverPage(
    Status status,
    HandoverForm form,
    List<String> domains,
    @Nullable Handover handover,
    boolean done,
    @Nullable String refusal) {
  static final String PATH = "/handover";
  static final int TABLES_SHOWN = 200;

  static HandoverPage preview(HandoverForm form, Sql sql) {
    try {
      Handover plan = form.isFilledIn() ? Handover.plan(form.order(), form.visitor(), sql) : null;
      return new HandoverPage(
          Status.read(sql), form, domainsOpenTo(form.visitor(), sql), plan, false, null);
    } catch (Problem refused) {
      return refused(form, refused, sql);
    }
  }

  static HandoverPage done(HandoverForm form, Handover handover, Sql sql) {
    return new HandoverPage(Status.read(sql), form, List.of(), handover, true, null);
  }

  static HandoverPage refused(HandoverForm form, Problem why, Sql sql) {
    return new HandoverPage(
        Status.read(sql),
        form,
        domainsOpenTo(form.visitor(), sql),
        null,
        false,
        why.body().detail());
  }

  static List<String> domainsOpenTo(Person visitor, Sql sql) {
    return new Domains(sql)
        .all().stream()
            .filter(domain -> visitor.may(Access.EDIT) || domain.isKeptBy(visitor))
            .map(Domain::name)
            .toList();
  }

  static String labelOf(Part part) {
    return switch (part) {
      case TABLES -> Say.text("Tables");
      case METRICS -> Say.text("Metrics");
      case DECLARATIONS -> Say.text("Declared scripts and reports");
      case SUBSCRIPTIONS -> Say.text("Subscriptions");
      case DOMAINS -> Say.text("Places in domains, with their access");
    };
  }
}

package dev.wakeline.collector.sensitive;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.findings.Finding;
import dev.wakeline.collector.labels.Arrival;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Puts labels together with their names, domains and jobs. */
final class LabelViews {
  private static final int MAX_JOBS = 20;

  private final Places places;
  private final Uses uses;
  private final Function<Long, Optional<Domain>> domainById;
  private final DomainRules rules;

  LabelViews(Sql sql, Outflows outflows) {
    this.places = new Places(sql);
    this.uses = new Uses(sql, outflows, places);
    Domains domains = new Domains(sql);
    Map<Long, Optional<Domain>> known = new HashMap<>();
    this.domainById = id -> known.computeIfAbsent(id, domains::byId);
    this.rules = domains.rules();
  }

  LabelView of(Label label) {
    Place place = places.of(label.key());
    Finding found = label.finding();
    Arrival arrival = label.arrival();
    List<LabelView.Hop> path =
        arrival == null ? List.of() : arrival.hops().stream().map(this::hopOf).toList();
    return new LabelView(
        place.urn(),
        place.incarnation(),
        place.dropped(),
        place.column(),
        label.dataClass(),
        label.grade().inWords(),
        label.state(),
        label.origin(),
        label.form(),
        rules.domainOf(place.urn()).flatMap(domainById).map(Domain::name).orElse(null),
        evidenceOf(label, path),
        found == null
            ? null
            : new LabelView.Sample(found.sampled(), found.matched(), found.at(), found.missedAt()),
        path,
        label.decision(),
        uses.shown(uses.withoutValues(label.key()), MAX_JOBS),
        uses.shown(uses.bypassing(label.key()), MAX_JOBS));
  }

  private LabelView.Hop hopOf(Arrival.Hop hop) {
    return new LabelView.Hop(places.of(hop.from()), JobUse.of(hop.by(), places.of(hop.to())));
  }

  private static String evidenceOf(Label label, List<LabelView.Hop> path) {
    return switch (label.origin()) {
      case SAMPLED ->
          String.format(
              Locale.ROOT,
              "Found in %,d of %,d sampled rows.",
              requireNonNull(label.finding()).matched(),
              requireNonNull(label.finding()).sampled());
      case LINEAGE -> wayOf(label).formatted(path.get(0).from().label());
      case NAMESAKE -> "Confirmed on an earlier table of this name.";
      case TYPED -> "Decided by %s.".formatted(requireNonNull(label.decision()).by());
    };
  }

  private static String wayOf(Label label) {
    if (!requireNonNull(label.arrival()).certain()) {
      return "May hold the values of %s: only the lineage of tables is known.";
    }
    return switch (label.form()) {
      case COPIED -> "Copied from %s.";
      case TRANSFORMED -> "Transformed from %s.";
      case HASHED -> "Hashed from %s.";
      default -> "Made from %s in a way that is not known.";
    };
  }
}

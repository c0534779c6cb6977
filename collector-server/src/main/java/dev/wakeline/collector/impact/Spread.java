package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.ScheduledJob;
import dev.wakeline.collector.workflow.ScheduledJobs;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Follows changes downstream, until no dataset's effect changes any more. */
final class Spread {
  private static final int MAX_VISITS_OF_A_DATASET = 20;

  /** A judged job, with the changes that its outcome goes back to. */
  record Verdict(Impact.Job job, Set<Cause> causes) {}

  private static final Comparator<Impact.Job> WORST_FIRST =
      Comparator.comparing(Impact.Job::outcome)
          .thenComparingInt(Impact.Job::depth)
          .thenComparing(job -> job.urn() == null)
          .thenComparing(job -> String.valueOf(job.urn()))
          .thenComparing(Impact.Job::label)
          .thenComparing(job -> String.valueOf(job.runId()));

  private final Clock clock;
  private final Tables tables;
  private final Owners owners;
  private final ScheduledJobs scheduledJobs;
  private final Usages usages;
  private final Effects effects = new Effects();
  private final Judge judge;
  private final IdentityHashMap<Usage, Finding> findings = new IdentityHashMap<>();
  private final Map<DatasetId, List<Usage>> makers = new HashMap<>();
  private final Set<Urn> pending = new LinkedHashSet<>();
  private final Map<Urn, Integer> visits = new HashMap<>();
  private boolean unsettled;

  Spread(Sql sql, Clock clock, Tables tables, List<Effect> origins) {
    this.clock = clock;
    this.tables = tables;
    this.owners = new Owners(sql);
    this.scheduledJobs = new ScheduledJobs(sql);
    this.usages =
        new Usages(sql, clock, tables, origins.stream().map(Effect::name).collect(toSet()));
    this.judge = new Judge(tables, effects);
    origins.forEach(effects::put);
    origins.stream().filter(origin -> !origin.isEmpty()).map(Effect::name).forEach(pending::add);
  }

  /** The worst first, and the nearest first among those. */
  List<Verdict> verdicts() {
    while (!pending.isEmpty()) {
      Urn name = pending.iterator().next();
      pending.remove(name);
      Effect effect = effects.named(name).orElseThrow();
      if (visits.merge(name, 1, Integer::sum) > MAX_VISITS_OF_A_DATASET) {
        unsettled = true;
      } else if (effect.dataset() != null) {
        usages.around(effect, effect.dataset()).forEach(this::judge);
      }
    }
    return findings.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .map(
            entry ->
                new Verdict(jobOf(entry.getKey(), entry.getValue()), entry.getValue().causes()))
        .sorted(Comparator.comparing(Verdict::job, WORST_FIRST))
        .toList();
  }

  boolean truncated() {
    return unsettled || usages.truncated();
  }

  private void judge(Usage usage) {
    Dataset target = usage.target();
    Optional<Effect> known =
        target == null
            ? Optional.empty()
            : effects.on(target.id()).or(() -> effects.named(target.urn()));
    Optional<Effect> origin = known.filter(Effect::isOrigin);
    if (origin.filter(effect -> effect.shift().gone()).isPresent() && usage.only(Step.Kind.MAKES)) {
      return;
    }
    boolean isNew = findings.put(usage, judge.judge(usage)) == null;
    if (target == null || origin.isPresent()) {
      return;
    }
    List<Usage> ofTarget = makers.computeIfAbsent(target.id(), none -> new ArrayList<>());
    if (isNew) {
      ofTarget.add(usage);
    }
    Effect effect = effectOn(target, ofTarget);
    if (known.map(before -> !before.equals(effect)).orElse(!effect.isEmpty())) {
      effects.put(effect);
      pending.add(effect.name());
    }
  }

  private Effect effectOn(Dataset target, List<Usage> itsMakers) {
    Definition today = tables.definitionOf(target);
    Shift shift = Shift.none(today);
    Taint taint = Taint.NONE;
    String failure = null;
    int depth = Integer.MAX_VALUE - 1;
    Set<Cause> causes = new HashSet<>();
    for (Usage usage : itsMakers) {
      Finding finding = requireNonNull(findings.get(usage));
      Optional<Shift> reshaped =
          finding
              .shift()
              .filter(
                  made ->
                      !made.differences().isEmpty()
                          && Shift.namesOf(made.before()).equals(Shift.namesOf(today)));
      boolean brokenView = finding.fails() && usage.only(Step.Kind.DEFINES_VIEW);
      if (reshaped.isPresent() || brokenView || !finding.taint().isEmpty()) {
        shift = reshaped.orElse(shift);
        taint = taint.and(finding.taint());
        failure = brokenView ? finding.reason() : failure;
        depth = Math.min(depth, finding.depth());
        causes.addAll(finding.causes());
      }
    }
    return new Effect(target.urn(), target.id(), shift, failure, taint, depth, causes);
  }

  private Impact.Job jobOf(Usage usage, Finding finding) {
    Dataset target = usage.target();
    Optional<ScheduledJob> inFlow =
        Optional.ofNullable(usage.jobName()).flatMap(scheduledJobs::find);
    Optional<Instant> scheduledAt = inFlow.flatMap(job -> job.nextRunAfter(clock.instant()));
    List<String> flowOwners = inFlow.map(job -> job.flow().owners()).orElse(List.of());
    // It breaks only if it runs again.
    boolean inDoubt = finding.fails() && usage.lapse() != null && scheduledAt.isEmpty();
    return new Impact.Job(
        inDoubt ? Impact.Outcome.MAY_BREAK : finding.outcome(),
        target == null ? null : target.urn(),
        usage.label(),
        ownerOf(usage).or(() -> flowOwners.stream().findFirst()).orElse(null),
        usage.user(),
        usage.scheduled(),
        Stream.of(
                finding.reason(),
                usage.lapse(),
                finding.runId() == null ? null : usage.periodic().get(finding.runId()))
            .filter(Objects::nonNull)
            .collect(joining(" ")),
        target == null || !finding.affects() ? List.of() : List.copyOf(finding.taint().columns()),
        finding.depth(),
        finding.runId(),
        usage.lastRunAt(),
        scheduledAt.or(() -> usage.rhythm().nextAfter(clock.instant())).orElse(null),
        usage.declaration() == null ? null : usage.declaration().name(),
        scheduledAt.isPresent(),
        flowOwners);
  }

  /** A script may have an owner of its own. A report's is that of its dataset, which can be set. */
  private Optional<String> ownerOf(Usage usage) {
    return Optional.ofNullable(usage.declaration())
        .filter(declared -> !declared.ofReport())
        .map(Declaration::owner)
        .or(() -> Optional.ofNullable(usage.target()).flatMap(owners::of).map(Owners.Owner::name));
  }
}

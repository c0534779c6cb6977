package dev.wakeline.collector.reruns;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multimaps;
import dev.wakeline.collector.accounting.RunCosts;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.declarations.Version;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Contact;
import dev.wakeline.collector.work.Directory;
import dev.wakeline.collector.work.Work;
import dev.wakeline.events.SchedulerJob;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Words a plan's steps, with their owners, jobs and costs. */
final class Steps {
  private static final int PARTITIONS_LISTED = 3;

  private final Sql sql;
  private final StoredPast past;
  private final Directory directory;

  Steps(Sql sql, StoredPast past, Directory directory) {
    this.sql = sql;
    this.past = past;
    this.directory = directory;
  }

  List<RerunPlan.Step> of(Plan plan, List<Stain> bad) {
    Map<Hit, Integer> numbers = new HashMap<>();
    Map<SchedulerJob, Integer> firstOfJob = new HashMap<>();
    RunCosts costs = new RunCosts(sql);
    Tariff tariff = Tariff.read(sql);
    List<RerunPlan.Step> steps = new ArrayList<>();
    for (Hit hit : plan.steps()) {
      Work work = hit.work;
      int number = steps.size() + 1;
      numbers.put(hit, number);
      SchedulerJob job = work.origin().scheduled();
      boolean ran = hit.basis != Basis.DECLARED;
      steps.add(
          new RerunPlan.Step(
              number,
              plan.before(hit).stream()
                  .map(other -> requireNonNull(numbers.get(other)))
                  .sorted()
                  .toList(),
              hit.basis,
              ran ? work.id() : null,
              ran ? Instant.ofEpochMilli(work.startedAt()) : null,
              work.origin().job(),
              directory.viewOf(work).orElse(null),
              job == null || job.getExecution().isEmpty() || job.getJob().isEmpty()
                  ? null
                  : firstOfJob.putIfAbsent(job, number),
              placesOf(hit.evidence()),
              placesOf(hit.stains),
              Plan.millisOf(hit).orElse(null),
              ran && work.succeeded() ? costs.costOf(work.id(), tariff) : null,
              ownersOf(hit),
              Caution.of(hit, plan, bad).stream().map(Caution::asWarning).toList()));
    }
    return steps;
  }

  private List<Contact> ownersOf(Hit hit) {
    Work.Origin origin = hit.work.origin();
    Optional<Contact> declared =
        Optional.of(hit.work.id())
            .filter(name -> hit.basis == Basis.DECLARED)
            .flatMap(new Declarations(sql)::latest)
            .map(Version::declaration)
            .map(Declaration::owner)
            .map(name -> new Contact(name, "is its declared owner"));
    List<Dataset> targets =
        hit.stains.stream().map(stain -> past.dataset(stain.dataset())).toList();
    return Stream.concat(
            declared.stream(),
            directory.contactsOf(targets, Optional.of(origin)).stream()
                .filter(other -> declared.isEmpty() || !declared.get().name().equals(other.name())))
        .toList();
  }

  RerunPlan.LeftOut leftOut(Hit hit) {
    return new RerunPlan.LeftOut(
        hit.work.id(),
        hit.work.origin().job(),
        placesOf(hit.stains),
        hit.stains.stream()
            .flatMap(stain -> stain.clearedBy().stream())
            .max(Work.BY_END)
            .map(Work::id)
            .orElse(null));
  }

  private List<RerunPlan.Place> placesOf(List<Stain> stains) {
    return Multimaps.index(stains, Stain::dataset).asMap().entrySet().stream()
        .map(found -> placeOf(past.dataset(found.getKey()), found.getValue()))
        .toList();
  }

  private static RerunPlan.Place placeOf(Dataset dataset, Collection<Stain> stains) {
    List<String> partitions =
        stains.stream()
            .flatMap(stain -> stain.slice().named().stream())
            .flatMap(name -> Stream.ofNullable(name.orNull()))
            .distinct()
            .toList();
    Urn urn = dataset.urn();
    return new RerunPlan.Place(
        urn,
        dataset.incarnation(),
        partitions.stream().limit(PARTITIONS_LISTED).toList(),
        partitions.size(),
        urn.isTable() || urn.isPath()
            ? null
            : urn.toString().substring(0, urn.toString().indexOf(':')));
  }

  static RerunPlan.Estimate estimate(Plan plan, List<RerunPlan.Step> steps) {
    List<Long> times = steps.stream().flatMap(step -> Stream.ofNullable(step.millis())).toList();
    List<Cost> costs = steps.stream().flatMap(step -> Stream.ofNullable(step.cost())).toList();
    return new RerunPlan.Estimate(
        times.isEmpty() ? null : plan.longestChainMillis(),
        times.stream().reduce(Long::sum).orElse(null),
        steps.size() - times.size(),
        costs.stream().reduce(Cost::plus).orElse(null),
        steps.size() - costs.size());
  }
}

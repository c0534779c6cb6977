package dev.wakeline.collector.declaring;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Spell;
import dev.wakeline.collector.declarations.Version;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Observations;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a declaration against the catalog and the runs that were captured. Nothing is stored. */
final class Doubts {
  private static final int MAX_NAMED = 5;

  private final Bindings bindings;
  private final Datasets datasets;
  private final Observations observations;

  Doubts(Sql sql) {
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
    this.observations = new Observations(sql);
  }

  List<Doubt> about(Version version, Declaration declaration) {
    Spell spell = Spell.latestOf(version, bindings);
    List<Doubt> doubts = new ArrayList<>();
    spell
        .all()
        .forEach(meaning -> aboutName(meaning.getKey(), meaning.getValue()).ifPresent(doubts::add));
    if (!declaration.ofReport()) {
      Stream.concat(byItsJob(spell).stream(), byOtherJobs(spell).stream())
          .forEach(text -> doubts.add(new Doubt(Doubt.Kind.OBSERVED, text)));
    } else if (declaration.query() != null
        && doubts.stream().noneMatch(doubt -> doubt.kind() == Doubt.Kind.GONE)) {
      spell
          .written()
          .forEach(
              report ->
                  observations
                      .whyUnresolved(report)
                      .ifPresent(why -> doubts.add(new Doubt(Doubt.Kind.UNRESOLVED, why))));
    }
    return doubts.stream().distinct().toList();
  }

  private Optional<Doubt> aboutName(Urn name, Target target) {
    Optional<Dataset> found = datasets.find(target.dataset());
    if (found.filter(Dataset::dropped).isPresent()) {
      return Optional.of(new Doubt(Doubt.Kind.GONE, found.get().urn().label() + " was dropped."));
    }
    // Only the metastore's tables can be expected to be seen.
    if (!name.isInMetastore()) {
      return Optional.empty();
    }
    if (found.filter(table -> table.declared() || table.definition() != null).isEmpty()) {
      return Optional.of(
          new Doubt(Doubt.Kind.UNSEEN, name.label() + " has never been seen. Check its name."));
    }
    return found
        .map(Dataset::urn)
        .filter(now -> !now.equals(target.home()))
        .map(
            now ->
                new Doubt(
                    Doubt.Kind.GONE, "%s was renamed to %s.".formatted(name.label(), now.label())));
  }

  private List<String> byItsJob(Spell script) {
    SetMultimap<DatasetId, DatasetId> made = observations.madeBy(script.version().name());
    Set<DatasetId> outputs = script.written();
    Set<DatasetId> declared = Sets.union(script.read(), outputs);
    List<String> found = new ArrayList<>();
    for (DatasetId output : outputs) {
      Set<DatasetId> undeclared = Sets.difference(made.get(output), declared);
      if (!undeclared.isEmpty()) {
        found.add(
            "Its job was seen to make %s from %s too."
                .formatted(named(Set.of(output)), named(undeclared)));
      }
    }
    Set<DatasetId> unread =
        Sets.difference(script.read(), Sets.union(Set.copyOf(made.values()), outputs));
    if (made.keySet().containsAll(outputs) && !unread.isEmpty()) {
      found.add(
          "Its job was seen to write every output, but not from %s.".formatted(named(unread)));
    }
    // A job may well fill a table with SQL, and then export it with a script.
    Set<DatasetId> besides = Sets.difference(made.keySet(), declared);
    if (!besides.isEmpty()) {
      found.add("Its job was seen to write %s too.".formatted(named(besides)));
    }
    return found;
  }

  private List<String> byOtherJobs(Spell script) {
    Job own = Job.named(script.version().name());
    Set<DatasetId> declared = Sets.union(script.read(), script.written());
    List<String> found = new ArrayList<>();
    for (DatasetId output : script.written()) {
      SetMultimap<Job, DatasetId> seen = observations.seenInto(output);
      for (Job job : seen.keySet()) {
        if (!job.equals(own)
            && !declared.containsAll(seen.get(job))
            && observations.replacedSince(new Producer(output, job), script.version().time())) {
          found.add(
              "A run (%s) has since replaced all of %s, from %s."
                  .formatted(job.label(), named(Set.of(output)), named(seen.get(job))));
        }
      }
    }
    return found;
  }

  private String named(Set<DatasetId> some) {
    return some.stream()
            .flatMap(id -> datasets.find(id).stream())
            .map(dataset -> dataset.urn().label())
            .sorted()
            .limit(MAX_NAMED)
            .collect(joining(", "))
        + (some.size() > MAX_NAMED ? " and " + (some.size() - MAX_NAMED) + " more" : "");
  }
}

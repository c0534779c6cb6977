package dev.wakeline.collector.declarations;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A version, for a time in which its names keep their meaning. A table that it reads is whichever
 * bears the name. A path, and a table that it writes, are what they were when it was made.
 */
public record Spell(
    Version version,
    long since,
    ListMultimap<Urn, Target> inputs,
    ListMultimap<Urn, Target> outputs) {
  /** Those of one version, in order. {@code until} is when the next was made. */
  static List<Spell> allOf(Version version, long until, Bindings bindings) {
    SortedSet<Long> starts = new TreeSet<>(Set.of(version.time()));
    namesIn(version, Declaration::inputs)
        .forEach(name -> starts.addAll(bindings.changesOf(name, version.time(), until)));
    return starts.stream().map(since -> at(since, version.time(), version, bindings)).toList();
  }

  public static Spell latestOf(Version version, Bindings bindings) {
    return at(Times.FOREVER, version.time(), version, bindings);
  }

  /** Whether its names would mean other datasets if it were made again. */
  public static boolean hasDrifted(Version version, long now, Bindings bindings) {
    return !latestOf(version, bindings)
        .equals(at(Times.FOREVER, Math.max(version.time(), now), version, bindings));
  }

  private static Spell at(long since, long madeAt, Version version, Bindings bindings) {
    return new Spell(
        version,
        since,
        bind(
            namesIn(version, Declaration::inputs),
            name -> bindings.meaningsOf(name, name.isPath() ? madeAt : since, madeAt)),
        bind(namesIn(version, Declaration::outputs), name -> bindings.meaningsOf(name, madeAt)));
  }

  private static List<Urn> namesIn(Version version, Function<Declaration, List<Urn>> side) {
    return Optional.ofNullable(version.declaration()).map(side).orElse(List.of());
  }

  private static ListMultimap<Urn, Target> bind(
      List<Urn> names, Function<Urn, List<Target>> meanings) {
    return names.stream()
        .collect(
            ImmutableListMultimap.flatteningToImmutableListMultimap(
                name -> name, name -> meanings.apply(name).stream()));
  }

  public Set<DatasetId> read() {
    return datasetsOf(inputs);
  }

  public Set<DatasetId> written() {
    return datasetsOf(outputs);
  }

  private static Set<DatasetId> datasetsOf(ListMultimap<Urn, Target> side) {
    return side.values().stream().map(Target::dataset).collect(toCollection(LinkedHashSet::new));
  }

  public Stream<Map.Entry<Urn, Target>> all() {
    return Stream.concat(inputs.entries().stream(), outputs.entries().stream());
  }
}

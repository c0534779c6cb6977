package dev.wakeline.collector.reruns;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.Fate;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.WriteMode;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Follows bad data by playing runs again in the order of their ends. Time only goes forward, so a
 * loop of tables ends with its last run.
 */
final class Spread {
  static final int MAX_HITS = 1000;

  private final Past past;
  private final Queue<Work> ahead = new PriorityQueue<>(Work.BY_END);
  private final Set<String> queued = new HashSet<>();
  private final ListMultimap<DatasetId, Stain> stains = ArrayListMultimap.create();
  private final Map<DatasetId, List<Past.Declared>> declaredReaders = new HashMap<>();
  private final Map<String, Hit> hits = new LinkedHashMap<>();
  private final ListMultimap<String, Hit> byMaker = ArrayListMultimap.create();
  private int queries;
  private boolean cut;

  Spread(List<Stain> bad, Past past) {
    this.past = past;
    bad.stream().sorted(Comparator.comparingLong(Stain::since)).forEach(this::add);
    while (!ahead.isEmpty()) {
      play(ahead.remove());
    }
  }

  private void play(Work work) {
    Map<Stain, Overlap> seen = new LinkedHashMap<>();
    for (Work.Use use : work.reads()) {
      stains.get(use.dataset()).forEach(stain -> seen.put(stain, stain.seenBy(work, use)));
    }
    seen.values().removeIf(Overlap.NO::equals);
    if (work.succeeded()) {
      work.writes()
          .forEach(put -> stains.get(put.dataset()).forEach(stain -> stain.see(work, put)));
      byMaker
          .get(work.origin().maker())
          .forEach(earlier -> noteRepeat(earlier, work, seen.keySet()));
    }
    boolean leftNothing = work.failed() && work.writes().stream().allMatch(Work.Put::atomic);
    if (seen.isEmpty() || leftNothing) {
      return;
    }
    if (work.writes().isEmpty() && work.origin().job() == null) {
      queries++;
    } else if (hasRoom()) {
      addHit(work, seen);
    }
  }

  private static void noteRepeat(Hit earlier, Work work, Set<Stain> seen) {
    if (!earlier.isLike(work)) {
      return;
    }
    if (earlier.work.writes().isEmpty()) {
      earlier.repeatedBy = work.writes().isEmpty() ? work : earlier.repeatedBy;
    } else if (seen.isEmpty() && earlier.namesWhatItRead()) {
      for (Stain stain : earlier.stains) {
        for (Work.Put put : work.writesTo(stain.dataset()).toList()) {
          earlier.repeatedBy = work;
          // A write by key of the same input puts good rows in the place of the bad ones.
          if (put.mode() == WriteMode.UPDATE) {
            stain.remove(Slice.WHOLE, work);
          }
        }
      }
    }
  }

  private void addHit(Work work, Map<Stain, Overlap> seen) {
    Hit hit = new Hit(work, seen.containsValue(Overlap.YES) ? Basis.OBSERVED : Basis.POSSIBLE);
    hit.causes.addAll(seen.keySet());
    hit.doubtful.addAll(Maps.filterValues(seen, Overlap.MAYBE::equals).keySet());
    hits.put(work.id(), hit);
    byMaker.put(work.origin().maker(), hit);
    for (Work.Put put : work.writes()) {
      Collection<Overlap> fed =
          Maps.filterKeys(seen, stain -> put.sources().contains(stain.dataset())).values();
      if (put.fills() && !fed.isEmpty()) {
        stain(hit, put, fed.contains(Overlap.YES) && work.succeeded());
      }
    }
  }

  private void stain(Hit hit, Work.Put put, boolean sure) {
    Stain stain = new Stain(hit, put.dataset(), put.slice(), hit.work.endedAt(), sure);
    hit.stains.add(stain);
    add(stain);
  }

  private void add(Stain stain) {
    DatasetId dataset = stain.dataset();
    if (!stains.containsKey(dataset)) {
      past.runsSince(dataset, stain.since()).stream()
          .filter(work -> queued.add(work.id()))
          .forEach(ahead::add);
      declaredReaders.put(dataset, past.declaredReaders(dataset));
    }
    stains.put(dataset, stain);
    declaredReaders.getOrDefault(dataset, List.of()).forEach(reader -> addDeclared(reader, stain));
  }

  /** When it ran is not known, so its targets may be bad from the same moment. */
  private void addDeclared(Past.Declared reader, Stain cause) {
    String key = "declared " + reader.name();
    Hit known = hits.get(key);
    if (known != null) {
      known.causes.add(cause);
    } else if (hasRoom()) {
      Hit hit = new Hit(imagine(reader, cause.since()), Basis.DECLARED);
      hit.causes.add(cause);
      hits.put(key, hit);
      hit.work.writes().forEach(put -> stain(hit, put, /* sure= */ false));
    }
  }

  private static Work imagine(Past.Declared reader, long time) {
    return new Work(
        reader.name(),
        new Work.Origin(reader.name(), null, null, "", ""),
        new Fate(RunStatus.SUCCEEDED, false, false, time, null),
        time,
        time,
        false,
        List.of(),
        reader.targets().stream()
            .map(
                target ->
                    new Work.Put(
                        target,
                        Slice.UNNAMED,
                        WriteMode.UPDATE,
                        PartitionName.ALL,
                        false,
                        false,
                        Set.of(),
                        Work.Count.UNKNOWN))
            .toList());
  }

  private boolean hasRoom() {
    cut |= hits.size() >= MAX_HITS;
    return !cut;
  }

  /** Each after those whose data it read. */
  List<Hit> hits() {
    return List.copyOf(hits.values());
  }

  Optional<Hit> hitOf(Work work) {
    return Optional.ofNullable(hits.get(work.id()));
  }

  /** How many runs with no job and no output read bad data, or may have. */
  int queries() {
    return queries;
  }

  boolean isCut() {
    return cut;
  }
}

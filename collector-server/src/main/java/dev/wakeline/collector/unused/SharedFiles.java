package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Lodgings;
import dev.wakeline.collector.identity.Lodgings.Lodging;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which datasets have files in common, so that to read one is to read the other. */
final class SharedFiles {
  private final SetMultimap<DatasetId, DatasetId> alsoRead = LinkedHashMultimap.create();
  private final SetMultimap<DatasetId, DatasetId> readThrough = LinkedHashMultimap.create();

  static SharedFiles ofAll(Lodgings lodgings) {
    return new SharedFiles(lodgings.all(), lodgings.ofAllFolders());
  }

  /** It can be asked about these datasets only. */
  static SharedFiles around(List<Dataset> datasets, Lodgings lodgings) {
    Set<Lodging> tables = new LinkedHashSet<>(lodgings.of(Lists.transform(datasets, Dataset::id)));
    Set<Urn> own =
        Stream.concat(
                tables.stream().map(Lodging::folder),
                datasets.stream().map(Dataset::urn).filter(Urn::isPath))
            .collect(toCollection(LinkedHashSet::new));
    Set<Urn> ownAndAbove =
        own.stream()
            .flatMap(folder -> folder.selfAndAncestors().stream())
            .collect(toCollection(LinkedHashSet::new));
    tables.addAll(lodgings.at(ownAndAbove));
    tables.addAll(lodgings.below(own));
    return new SharedFiles(tables, lodgings.ofFolders(ownAndAbove));
  }

  private SharedFiles(Collection<Lodging> tables, List<Lodging> folders) {
    ListMultimap<Urn, Lodging> byFolder =
        Multimaps.index(Iterables.concat(tables, folders), Lodging::folder);
    for (Lodging inner : tables) {
      for (Urn above : inner.folder().selfAndAncestors()) {
        for (Lodging outer : byFolder.get(above)) {
          if (!outer.dataset().equals(inner.dataset())
              && outer.since() < inner.until()
              && inner.since() < outer.until()) {
            link(outer, inner);
            link(inner, outer);
          }
        }
      }
    }
  }

  private void link(Lodging read, Lodging other) {
    if (other.until() == Times.FOREVER) {
      alsoRead.put(read.dataset(), other.dataset());
      readThrough.put(other.dataset(), read.dataset());
    }
  }

  /** Those that now hold some of the files that it holds, or held. */
  Set<DatasetId> sharedWith(DatasetId dataset) {
    return alsoRead.get(dataset);
  }

  /** Those that hold, or held, some of the files that it now holds. */
  Set<DatasetId> leadingTo(DatasetId dataset) {
    return readThrough.get(dataset);
  }
}

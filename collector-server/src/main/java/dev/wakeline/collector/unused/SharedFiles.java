package dev.wakeline.collector.unused;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which datasets have files in common, so that to read one is to read the other. */
final class SharedFiles {
  private final SetMultimap<DatasetId, DatasetId> alsoRead = LinkedHashMultimap.create();

  /** {@code folders} are those that were read, and that no table holds. */
  SharedFiles(List<Existing.Lodging> tables, Stream<Dataset> folders) {
    ListMultimap<Urn, Existing.Lodging> byFolder =
        Multimaps.index(
            Stream.concat(
                    tables.stream(),
                    folders.map(
                        folder ->
                            new Existing.Lodging(
                                folder.id(), folder.urn(), Times.BEGINNING, Times.FOREVER)))
                .iterator(),
            Existing.Lodging::folder);
    for (Existing.Lodging inner : tables) {
      for (Urn above : inner.folder().selfAndAncestors()) {
        for (Existing.Lodging outer : byFolder.get(above)) {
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

  private void link(Existing.Lodging read, Existing.Lodging other) {
    if (other.until() == Times.FOREVER) {
      alsoRead.put(read.dataset(), other.dataset());
    }
  }

  /** Those that now hold some of the files that it holds, or held. */
  Set<DatasetId> sharedWith(DatasetId dataset) {
    return alsoRead.get(dataset);
  }
}

package dev.wakeline.collector.reruns;

import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A run that read bad data, or a declared script or report that would have. */
final class Hit {
  final Work work;
  final Basis basis;
  final List<Stain> causes = new ArrayList<>();

  /** Those of its causes that it only may have read. */
  final Set<Stain> doubtful = new HashSet<>();

  final List<Stain> stains = new ArrayList<>();

  /** A later run of its job over the same partitions. */
  @Nullable Work repeatedBy;

  Hit(Work work, Basis basis) {
    this.work = work;
    this.basis = basis;
  }

  /** Whether the other is of the same job, and read the same slices where this met bad data. */
  boolean isLike(Work other) {
    return other.origin().maker().equals(work.origin().maker())
        && causes.stream()
            .allMatch(cause -> sliceRead(other, cause).equals(sliceRead(work, cause)));
  }

  /** The causes that its basis holds for. */
  List<Stain> evidence() {
    return causes.stream()
        .filter(cause -> basis != Basis.OBSERVED || !doubtful.contains(cause))
        .toList();
  }

  boolean namesWhatItRead() {
    return causes.stream()
        .allMatch(cause -> sliceRead(work, cause).filter(Slice::isListed).isPresent());
  }

  private static Optional<Slice> sliceRead(Work reader, Stain cause) {
    return reader.readOf(cause.dataset()).map(Work.Use::slice);
  }
}

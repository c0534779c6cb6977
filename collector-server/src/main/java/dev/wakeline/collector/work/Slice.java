package dev.wakeline.collector.work;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.wakeline.collector.runs.Partitions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a dataset that a run read or wrote.
 *
 * @param unnamedWithin where its further partitions lie, if the source did not name them all
 */
public record Slice(ImmutableSet<PartitionName> named, @Nullable PartitionName unnamedWithin) {
  public static final Slice WHOLE = of(PartitionName.ALL);
  public static final Slice UNNAMED = new Slice(ImmutableSet.of(), PartitionName.ALL);

  public static Slice of(PartitionName... names) {
    return new Slice(ImmutableSet.copyOf(names), null);
  }

  static Slice of(Partitions partitions, PartitionName within) {
    List<String> names = partitions.names();
    return new Slice(
        ImmutableSet.copyOf(Lists.transform(names, PartitionName::of)),
        names.isEmpty() || partitions.count() > names.size() ? within : null);
  }

  /** Whether it consists of partitions, and all of them are named. */
  public boolean isListed() {
    return unnamedWithin == null && !equals(WHOLE);
  }

  /** Names that together hold all of it. */
  public List<PartitionName> bounds() {
    return Stream.concat(named.stream(), Stream.ofNullable(unnamedWithin)).toList();
  }

  public boolean isEmpty() {
    return named.isEmpty() && unnamedWithin == null;
  }

  public Overlap meets(Slice other) {
    if (namesMeet(other)) {
      return Overlap.YES;
    }
    return Comparators.max(unnamedMeet(other), other.unnamedMeet(this));
  }

  private boolean namesMeet(Slice other) {
    if (named.size() > other.named.size()) {
      return other.namesMeet(this);
    } else if (named.stream().anyMatch(other.named::contains)) {
      return true;
    }
    // Two lists of a thousand names each must not take a million steps.
    boolean alike =
        named.size() > 1
            && Stream.concat(named.stream(), other.named.stream())
                    .map(PartitionName::keys)
                    .distinct()
                    .count()
                == 1;
    return !alike && named.stream().anyMatch(own -> other.named.stream().anyMatch(own::overlaps));
  }

  private Overlap unnamedMeet(Slice other) {
    PartitionName within = unnamedWithin;
    if (within == null) {
      return Overlap.NO;
    } else if (other.covers(within)) {
      return Overlap.YES;
    }
    return other.bounds().stream().anyMatch(within::overlaps) ? Overlap.MAYBE : Overlap.NO;
  }

  private boolean covers(PartitionName name) {
    return named.contains(name) || named.stream().anyMatch(own -> own.covers(name));
  }

  /** Takes away only what the other surely covers. */
  public Slice minus(Slice other) {
    return new Slice(
        ImmutableSet.copyOf(Sets.filter(named, own -> !other.covers(own))),
        unnamedWithin == null || other.covers(unnamedWithin) ? null : unnamedWithin);
  }

  /** What it has, or may have, of the partition. */
  public Slice within(PartitionName partition) {
    return new Slice(
        Stream.concat(
                named.stream(),
                Stream.ofNullable(unnamedWithin).filter(any -> !partition.covers(any)))
            .filter(partition::overlaps)
            .map(own -> own.with(partition))
            .collect(ImmutableSet.toImmutableSet()),
        unnamedWithin != null && partition.covers(unnamedWithin) ? unnamedWithin : null);
  }
}

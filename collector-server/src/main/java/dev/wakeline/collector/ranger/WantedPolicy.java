package dev.wakeline.collector.ranger;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A policy that Ranger should hold. One that names something which Ranger would misread is refused,
 * and never written.
 *
 * @param key stable, and unique within its source's kind
 * @param description a sentence for those who meet it in Ranger
 */
public record WantedPolicy(
    String key, String cluster, String description, Scope scope, Terms terms) {
  /** Each of the databases with each of the tables with each of the columns. */
  public record Scope(Names databases, Names tables, Names columns) {
    /** These columns of one table, or all of it if none is given. */
    public static Scope of(Urn table, Collection<String> columns) {
      TableName name = TableName.of(table);
      return new Scope(
          Names.exactly(List.of(name.database())),
          Names.exactly(List.of(name.table())),
          columns.isEmpty() ? Names.ALL : Names.exactly(columns));
    }

    Optional<String> misread() {
      return Stream.of(databases, tables, columns)
          .flatMap(names -> names.misread().stream())
          .findFirst();
    }
  }

  /** What the policy does. */
  public sealed interface Terms {
    /** Everyone whom it names. */
    List<String> users();
  }

  /** Allows. Ranger keeps the times to the second. */
  public record Grant(List<Permit> permits, @Nullable Instant start, @Nullable Instant end)
      implements Terms {
    @Override
    public List<String> users() {
      return permits.stream().flatMap(permit -> permit.users().stream()).distinct().toList();
    }
  }

  /** What some users may do. */
  public record Permit(List<String> users, Set<Privilege> accesses) {
    public Permit {
      users = ImmutableSortedSet.copyOf(users).asList();
      accesses = Sets.immutableEnumSet(accesses);
    }
  }

  /** Hides values from all but the exempt users. */
  public record Mask(MaskType type, List<String> exempt) implements Terms {
    public Mask {
      exempt = ImmutableSortedSet.copyOf(exempt).asList();
    }

    @Override
    public List<String> users() {
      return exempt;
    }
  }

  /** A grant on these columns of one table, or on all of it if none is given. */
  public static WantedPolicy grant(
      String key,
      String description,
      Urn table,
      Collection<String> columns,
      Permit permit,
      @Nullable Instant start,
      @Nullable Instant end) {
    return new WantedPolicy(
        key,
        table.authority(),
        description,
        Scope.of(table, columns),
        new Grant(List.of(permit), start, end));
  }

  public static WantedPolicy mask(
      String key,
      String description,
      Urn table,
      String column,
      MaskType type,
      List<String> exempt) {
    return new WantedPolicy(
        key,
        table.authority(),
        description,
        Scope.of(table, List.of(column)),
        new Mask(type, exempt));
  }
}

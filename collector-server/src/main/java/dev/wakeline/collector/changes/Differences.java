package dev.wakeline.collector.changes;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.SchemaDiff;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a change did to its table. */
public final class Differences {
  private final Definitions definitions;
  private final Bindings bindings;

  public Differences(Sql sql) {
    this.definitions = new Definitions(sql);
    this.bindings = new Bindings(sql);
  }

  public List<Difference> of(Change change) {
    return switch (change.kind()) {
      case CREATED, PROPERTIES_SET, PARTITIONS_SET -> List.of();
      case ALTERED -> inDefinition(change, SchemaDiff::between);
      case NOTICED, REPLACED ->
          comparable(
              change,
              inDefinition(change, (before, after) -> SchemaDiff.between(before, after, Map.of())));
      case RENAMED ->
          Stream.concat(
                  Stream.of(
                      new Difference(
                          Difference.Kind.TABLE_RENAMED,
                          null,
                          change.name().name(),
                          requireNonNull(change.otherName()).name())),
                  comparable(change, inDefinition(change, SchemaDiff::between)).stream())
              .toList();
      case STORAGE_SET ->
          change.detail().properties().stream()
              .filter(PropertyNames::saysHowFilesAreRead)
              .map(name -> new Difference(Difference.Kind.FORMAT, null, null, name + " changed"))
              .toList();
      case DROPPED -> List.of(Difference.of(Difference.Kind.TABLE_DROPPED));
      case TRUNCATED, PARTITIONS_DROPPED ->
          List.of(ofRemovedRows(change, change.detail().partitionCount()));
    };
  }

  /** {@code count} may take in the partitions of other changes of the same occasion. */
  public static Difference ofRemovedRows(Change change, long count) {
    return new Difference(
        change.kind() == Change.Kind.TRUNCATED
            ? Difference.Kind.TRUNCATED
            : Difference.Kind.PARTITIONS_DROPPED,
        null,
        null,
        partitions(change, count));
  }

  static @Nullable String partitions(Change change, long count) {
    List<String> named = change.detail().partitions();
    if (named.isEmpty()) {
      return count == 0 ? null : Long.toString(count);
    }
    return String.format(
        Locale.ROOT,
        "%,d (%s%s)",
        count,
        String.join(", ", named),
        count > named.size() ? ", …" : "");
  }

  private List<Difference> inDefinition(
      Change change, BiFunction<Definition, Definition, List<Difference>> diff) {
    return change.before() == null || change.after() == null
        ? List.of()
        : diff.apply(definitions.get(change.before()), definitions.get(change.after())).stream()
            .filter(difference -> !onlyRespells(difference))
            .toList();
  }

  /** As when a metastore's locations go over from a NameNode's address to the name service. */
  private boolean onlyRespells(Difference difference) {
    return difference.kind() == Difference.Kind.LOCATION
        && difference.from() != null
        && difference.to() != null
        && bindings
            .rules()
            .spelling(Urn.stored(difference.from()))
            .equals(bindings.rules().spelling(Urn.stored(difference.to())));
  }

  /**
   * A table's folder goes with its name. And a hook knows a new table only from the plan, while the
   * metastore may give it another place and type.
   */
  private static List<Difference> comparable(Change change, List<Difference> differences) {
    boolean sure =
        change.confirmed()
            || (change.kind() == Change.Kind.REPLACED && change.finding().isPresent());
    return differences.stream()
        .filter(
            difference ->
                switch (difference.kind()) {
                  case LOCATION -> sure && change.otherName() == null;
                  case TABLE_TYPE -> sure;
                  default -> true;
                })
        .toList();
  }
}

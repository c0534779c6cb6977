package dev.wakeline.collector.sync;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Moves;
import dev.wakeline.collector.identity.ShortNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the two ends of a job by a URN or a short name. Throws IllegalArgumentException. */
public final class TypedTables {
  private static final int MAX_CHOICES = 8;

  private final ShortNames names;
  private final Moves moves;
  private final Instant now;

  public TypedTables(Sql sql, Instant now) {
    this.names = new ShortNames(sql);
    this.moves = new Moves(new Bindings(sql).rules());
    this.now = now;
  }

  public static boolean canBeAnEnd(Urn urn) {
    return urn.isInMetastore() || isInMySql(urn);
  }

  static boolean isInMySql(Urn urn) {
    return urn.scheme().equals("mysql");
  }

  public Urn source(String typed) {
    Urn source =
        find(typed, TypedTables::canBeAnEnd)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no table of MySQL or Hive is called " + typed + "."));
    checkArgument(canBeAnEnd(source), "give a table of MySQL or Hive.");
    return source;
  }

  /** It need not exist. */
  Urn target(String typed, Urn source) {
    if (source.isInMetastore()) {
      return find(typed, TypedTables::isInMySql)
          .filter(urn -> isInMySql(urn) && urn.name().contains("."))
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "a Hive table is copied to MySQL, so give a table such as mysql://db:3306/report.gmv."));
    }
    Urn target = find(typed, Urn::isInMetastore).orElseGet(() -> Urn.parse(Urn.inFull(typed)));
    checkArgument(
        target.isInMetastore(),
        "a MySQL table is copied to Hive, so give a table such as ods.orders.");
    return target;
  }

  private Optional<Urn> find(String typed, Predicate<Urn> wanted) {
    if (typed.contains("/")) {
      return Optional.of(Urn.parse(typed));
    }
    List<Urn> all =
        names.called(typed.replace("`", ""), MAX_CHOICES).stream().filter(wanted).toList();
    // A server that a table has left often keeps its copy for a while.
    List<Urn> present =
        all.stream()
            .filter(urn -> all.size() == 1 || moves.followed(urn, now).equals(urn))
            .toList();
    checkArgument(present.size() <= 1, "give the URN of the one that you mean: %s", present);
    return present.stream().findFirst();
  }
}

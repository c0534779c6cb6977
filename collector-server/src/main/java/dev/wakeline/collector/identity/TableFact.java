package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.store.Keys;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing known about a table's name at one time, as it was reported.
 *
 * @param partition empty for a fact about the table itself
 * @param tiebreak orders facts of one millisecond: changes first, as their source sent them
 * @param otherName the far end of a rename
 * @param report null for a sighting, and for a fact about a partition
 * @param witness never stored: the hook's report that was paired with this one of the metastore
 */
record TableFact(
    Urn name,
    String partition,
    long time,
    String tiebreak,
    Kind kind,
    Trust trust,
    @Nullable Urn otherName,
    Definitions.@Nullable Ref definition,
    @Nullable Urn location,
    @Nullable Before before,
    @Nullable Report report,
    @Nullable Report witness) {
  static final Comparator<TableFact> ORDER =
      Comparator.comparingLong(TableFact::time)
          .thenComparing(TableFact::tiebreak)
          .thenComparing(TableFact::name)
          .thenComparing(TableFact::partition);

  enum Kind {
    /** A statement was compiled against the table, so it existed. */
    SEEN,
    CREATED,
    ALTERED,
    /** Filed under the old name. */
    RENAMED_AWAY,
    /** The same rename, filed under the new name. */
    RENAMED_HERE,
    DROPPED,
    /** Says nothing of a name that no table is known to bear. */
    DROPPED_IF_PRESENT,
    /** The same, for each name in a database that was dropped. */
    DROPPED_WITH_DATABASE,
    /** A statement used a partition that lies outside the table's location. */
    PARTITION_SEEN,
    /** A partition was put outside the table's location. */
    PARTITION_PLACED,
    /** A partition was dropped, or put inside the table's location. */
    PARTITION_RELEASED,
    /** A reading found the table. Like the next, it is played only as what it comes to. */
    FOUND,
    /** A reading did not find it. */
    MISSING,
    /** Marks where a listing has had an effect, after which a sighting is news again. */
    LISTING
  }

  /** The table as the change found it. */
  record Before(Definitions.Ref definition, @Nullable Urn location) {}

  static TableFact seen(
      Urn name, long time, Trust trust, Definitions.Ref definition, @Nullable Urn location) {
    String tiebreak = "1" + Keys.hex(definition.key()) + (trust == Trust.SELF_REPORTED ? "?" : "");
    return new TableFact(
        name, "", time, tiebreak, Kind.SEEN, trust, null, definition, location, null, null, null);
  }

  static TableFact partitionSeen(Urn name, String partition, long time, Urn location) {
    String tiebreak = "2" + Keys.hex(Keys.of(location.toString()));
    return new TableFact(
        name,
        partition,
        time,
        tiebreak,
        Kind.PARTITION_SEEN,
        Trust.SERVICE,
        null,
        null,
        location,
        null,
        null,
        null);
  }

  static TableFact ofPartition(Urn name, String partition, @Nullable Urn location, Report report) {
    Kind kind = location == null ? Kind.PARTITION_RELEASED : Kind.PARTITION_PLACED;
    return new TableFact(
        name,
        partition,
        report.time(),
        tiebreakOf(report),
        kind,
        report.trust(),
        null,
        null,
        location,
        null,
        null,
        null);
  }

  static TableFact droppedWithDatabase(Urn name, Report report) {
    return new TableFact(
        name,
        "",
        report.time(),
        tiebreakOf(report),
        Kind.DROPPED_WITH_DATABASE,
        report.trust(),
        null,
        null,
        null,
        null,
        report,
        null);
  }

  /** It sorts after all else of its millisecond, and keeps its order if its time is moved. */
  static TableFact ofReading(Urn name, Kind kind, Report report) {
    String tiebreak = tiebreakOfReadings(report.time()) + report.id();
    return new TableFact(
        name,
        "",
        report.time(),
        tiebreak,
        kind,
        Trust.INVENTORY,
        null,
        null,
        null,
        null,
        report,
        null);
  }

  static String tiebreakOfReadings(long time) {
    return "3" + Keys.hex(time);
  }

  TableFact defining(Definitions.@Nullable Ref table, @Nullable Urn at) {
    return new TableFact(
        name, partition, time, tiebreak, kind, trust, otherName, table, at, before, report,
        witness);
  }

  TableFact after(Before earlier) {
    return new TableFact(
        name,
        partition,
        time,
        tiebreak,
        kind,
        trust,
        otherName,
        definition,
        location,
        earlier,
        report,
        witness);
  }

  TableFact as(Kind other, @Nullable Report word) {
    return new TableFact(
        name,
        partition,
        time,
        tiebreak,
        other,
        trust,
        otherName,
        definition,
        location,
        before,
        word,
        witness);
  }

  /** What this reading found of a partition. */
  TableFact placing(String part, @Nullable Urn at) {
    Kind placed = at == null ? Kind.PARTITION_RELEASED : Kind.PARTITION_PLACED;
    return new TableFact(
        name, part, time, tiebreak, placed, trust, null, null, at, null, null, null);
  }

  static String tiebreakOf(Report report) {
    return "0" + report.id();
  }

  TableFact at(long otherTime) {
    return new TableFact(
        name,
        partition,
        otherTime,
        tiebreak,
        kind,
        trust,
        otherName,
        definition,
        location,
        before,
        report,
        witness);
  }

  TableFact witnessedBy(@Nullable Report hook) {
    return new TableFact(
        name,
        partition,
        time,
        tiebreak,
        kind,
        trust,
        otherName,
        definition,
        location,
        before,
        report,
        hook);
  }

  /** When the statement behind it began. */
  long startedAt() {
    return nearestReport().map(nearest -> Math.min(nearest.startedAt(), time)).orElse(time);
  }

  @Nullable String user() {
    return Report.userOf(report, witness);
  }

  @Nullable String runId() {
    return nearestReport().map(Report::runId).orElse(null);
  }

  private Optional<Report> nearestReport() {
    return Optional.ofNullable(witness == null ? report : witness);
  }

  boolean isDrop() {
    return kind == Kind.DROPPED
        || kind == Kind.DROPPED_IF_PRESENT
        || kind == Kind.DROPPED_WITH_DATABASE;
  }

  boolean fills(Urn table) {
    return kind == Kind.CREATED || table.equals(otherName);
  }

  boolean empties(Urn table) {
    return isDrop() || kind == Kind.MISSING || (kind == Kind.RENAMED_AWAY && name.equals(table));
  }

  /** Only for a reading of the table itself. */
  Finding finding() {
    return requireNonNull(requireNonNull(report).finding());
  }

  /** When the site says that the table was made, if this is a reading. */
  Optional<Long> createdAt() {
    return Optional.ofNullable(report).map(Report::finding).map(Finding::createdAt);
  }

  /** Only a metastore's times tell: a database may make its table anew to alter it. */
  boolean isOfALaterTableThan(TableFact reading) {
    return name.isTable()
        && createdAt().flatMap(own -> reading.createdAt().filter(other -> other < own)).isPresent();
  }

  boolean isPlacingByAReading() {
    return trust == Trust.INVENTORY && !partition.isEmpty();
  }

  boolean isSighting() {
    return kind == Kind.SEEN || kind == Kind.PARTITION_SEEN;
  }

  /** Whether it is the metastore's word on the table itself. */
  boolean isAuthoritative() {
    return trust == Trust.METASTORE && report != null;
  }
}

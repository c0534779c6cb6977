package dev.wakeline.collector.changes;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Finding;
import dev.wakeline.collector.schema.Difference;
import java.util.List;
import java.util.Optional;

/** Why a change raised no alert. */
public enum Rule {
  STATISTICS("Only statistics changed."),
  PROPERTIES(
      "Only properties changed that leave the table's own columns, location and format as they were."),
  ROUTINE_PARTITIONS("Partitions came or went as they usually do."),
  FIRST_CREATION("The table is new."),
  SAME_SHAPE("Its columns, location and file format are as they were."),
  DESCRIPTION("Only a comment or the owner changed."),
  CAME_BACK("The name was soon filled again. What differs is a change of its own."),
  REFILLED("Whoever emptied the table filled it again."),
  SCRATCH("It is a scratch table, and no other user's scheduled job or view reads it."),
  ROUTINE_LOCATION("This user regularly points the table at a new folder."),
  FAILED_STATEMENT("A failed statement removed the table that it had begun to make."),
  ALREADY_TOLD("Another alert told of it."),
  ONLY_NOTICED("No source saw it happen. It was found afterwards."),
  CORRECTION("A reading of the site, such as the first import, only corrected the catalog."),
  DETAILS_UNKNOWN("No source told what it changed."),
  NOT_IN_THE_METASTORE("Only a user's own job reported it, and the metastore did not."),
  DATABASE("It is a change to a database. Its tables alert on their own."),
  BEFORE_ALERTS("It was reported before this collector had alerts.");

  private final String reason;

  Rule(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  /** The rule that follows from the change alone, if one does. */
  public static Optional<Rule> evidentFrom(Change change, Differences differences) {
    if (change.dataset() == null) {
      return Optional.of(DATABASE);
    }
    if (change.finding().filter(Finding::corrects).isPresent()) {
      return Optional.of(CORRECTION);
    }
    return switch (change.setting()) {
      case OVERRULED -> Optional.of(NOT_IN_THE_METASTORE);
      case CAME_BACK -> Optional.of(CAME_BACK);
      case PLAIN, WORKING_COPY -> ofKind(change, differences);
    };
  }

  private static Optional<Rule> ofKind(Change change, Differences differences) {
    return switch (change.kind()) {
      case CREATED -> Optional.of(FIRST_CREATION);
      case NOTICED ->
          change.finding().isPresent()
              ? ofNoEffect(differences.of(change))
              : Optional.of(ONLY_NOTICED);
      // Each insert of Hive 4 alters its table once to no effect.
      case PROPERTIES_SET ->
          change.confirmed() && change.detail().properties().isEmpty()
              ? Optional.of(SAME_SHAPE)
              : Optional.of(
                  PropertyNames.areStatistics(change.detail().properties())
                      ? STATISTICS
                      : PROPERTIES);
      case PARTITIONS_SET -> Optional.of(ROUTINE_PARTITIONS);
      case ALTERED, REPLACED ->
          change.before() == null || change.after() == null
              ? Optional.of(DETAILS_UNKNOWN)
              : ofNoEffect(differences.of(change));
      case STORAGE_SET, RENAMED, DROPPED, PARTITIONS_DROPPED, TRUNCATED -> Optional.empty();
    };
  }

  private static Optional<Rule> ofNoEffect(List<Difference> differences) {
    return differences.stream().allMatch(Difference::onlyDescribes)
        ? Optional.of(differences.isEmpty() ? SAME_SHAPE : DESCRIPTION)
        : Optional.empty();
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}

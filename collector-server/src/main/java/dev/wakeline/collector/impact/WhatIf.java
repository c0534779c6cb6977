package dev.wakeline.collector.impact;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.sql.Ddl;
import dev.wakeline.sql.HiveScript;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One change to one table, as a user asks about it. */
public record WhatIf(Change change, Parameters parameters) {
  private static final String OTHER_COLUMNS = "…";

  /** What can be asked, with the parameters that each needs. */
  public enum Change {
    DROP_COLUMN("column"),
    RENAME_COLUMN("column", "to"),
    RETYPE_COLUMN("column", "type"),
    MOVE_COLUMN("column"),
    ADD_COLUMN("column", "type"),
    RENAME_TABLE("to"),
    DROP_TABLE,
    TRUNCATE_TABLE;

    private final ImmutableList<String> needs;

    Change(String... needs) {
      this.needs = ImmutableList.copyOf(needs);
    }

    public boolean needs(String parameter) {
      return needs.contains(parameter);
    }

    public boolean placesAColumn() {
      return this == MOVE_COLUMN || this == ADD_COLUMN;
    }

    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** What the change would do. {@code note} says what was not known in judging it. */
  public record Answer(
      Urn urn,
      Risk risk,
      List<Difference> differences,
      List<Impact.Job> jobs,
      List<AffectedMetric> metrics,
      boolean truncated,
      @Nullable String note) {}

  /** A change that can be made, so that answering it refuses nothing. It holds no request. */
  public record Question(Dataset table, Proposal proposal, @Nullable String note) {
    public Answer answer(Sql sql, Clock clock) {
      Impact impact = new ImpactAnalysis(sql, clock).of(proposal);
      return new Answer(
          table.urn(),
          Risk.worstOf(proposal.differences()),
          proposal.differences(),
          impact.jobs(),
          new MetricsAtRisk(sql)
              .ifMade(
                  List.of(new ScriptReport.Change(table.urn(), proposal.differences())),
                  impact.affected()),
          impact.truncated(),
          note);
    }
  }

  public static WhatIf from(Parameters parameters) {
    return new WhatIf(parameters.choice("change", Change.DROP_COLUMN), parameters);
  }

  /** Refuses what is no table of the warehouse, or of a database, today. */
  public static Dataset tableIn(Parameters parameters, Sql sql) {
    Dataset table = DatasetQuery.from(parameters, "urn").get(sql);
    if (!canBeAskedOf(table.urn()) || table.dropped()) {
      throw Problem.badRequest(
          table.urn()
              + (table.dropped()
                  ? " has been dropped."
                  : " is no table or view of the warehouse, nor a database's table."));
    }
    return table;
  }

  public static boolean canBeAskedOf(Urn dataset) {
    return dataset.isTable() || dataset.platform() == Platform.DATABASE;
  }

  /** For a database's table whose schema no source has read, only the columns that jobs use. */
  public static Definition definitionOf(Dataset table, Sql sql) {
    return hasSchema(table, sql)
        ? new Tables(sql).definitionOf(table)
        : with(Definition.UNKNOWN, ColumnWalk.columnsInUse(table, sql));
  }

  private static boolean hasSchema(Dataset table, Sql sql) {
    return table.urn().isTable() || !new Tables(sql).definitionOf(table).columns().isEmpty();
  }

  private static Definition with(Definition table, List<String> more) {
    return Copies.withColumns(
        table,
        Stream.concat(Shift.namesOf(table).stream(), more.stream())
            .distinct()
            .map(name -> new Definition.Field(name, Copies.UNKNOWN_TYPE, null, false))
            .toList());
  }

  public boolean isComplete() {
    return change.needs.stream().allMatch(name -> parameters.optional(name).isPresent())
        && (change != Change.MOVE_COLUMN || !place().equals(Ddl.Place.USUAL));
  }

  public Question about(Dataset table, Sql sql) {
    Definition before = definitionOf(table, sql);
    boolean known = hasSchema(table, sql);
    List<String> unseen = known ? List.of() : unseenColumns(before);
    Proposal proposal;
    try {
      proposal = proposal(table, known ? before : padded(with(before, unseen)), new Tables(sql));
    } catch (IllegalArgumentException e) {
      throw Problem.badRequest(Prose.sentence(String.valueOf(e.getMessage())));
    }
    return new Question(
        table,
        proposal,
        unseen.isEmpty()
            ? null
            : "No captured job is known to use a column %s, and the table's own schema is not known. Check the spelling."
                .formatted(String.join(" or ", unseen)));
  }

  private List<String> unseenColumns(Definition inUse) {
    return Stream.of(
            change == Change.ADD_COLUMN || !change.needs("column") ? null : name("column"),
            place().after())
        .filter(Objects::nonNull)
        .filter(column -> !Shift.namesOf(inUse).contains(column))
        .toList();
  }

  /** The one column in use is hardly the table's only one. */
  private Definition padded(Definition inUse) {
    return inUse.columns().size() < (change == Change.DROP_COLUMN ? 2 : 1)
        ? with(inUse, List.of(OTHER_COLUMNS))
        : inUse;
  }

  private Proposal proposal(Dataset table, Definition before, Tables tables) {
    if (change == Change.DROP_TABLE || change == Change.RENAME_TABLE) {
      Difference going =
          change == Change.DROP_TABLE
              ? Difference.of(Difference.Kind.TABLE_DROPPED)
              : renaming(table.urn(), tables);
      return new Proposal(
          table.id(), table.urn(), before, null, List.of(going), /* keepsFiles= */ false, null);
    }
    Draft after = Draft.of(before, table.urn()).with(List.of(edit()));
    return new Proposal(
        table.id(),
        table.urn(),
        before,
        after.definition(),
        after.differencesFrom(before).stream().map(WhatIf::withoutUnknownType).toList(),
        /* keepsFiles= */ true,
        null);
  }

  private static Difference withoutUnknownType(Difference difference) {
    return difference.kind() == Difference.Kind.COLUMN_REMOVED
            && Copies.UNKNOWN_TYPE.equals(difference.from())
        ? new Difference(difference.kind(), difference.column(), null, null)
        : difference;
  }

  private Difference renaming(Urn from, Tables tables) {
    String name = name("to");
    if (!from.isTable()) {
      return new Difference(Difference.Kind.TABLE_RENAMED, null, from.name(), name);
    }
    int dot = name.indexOf('.');
    Urn to =
        Tables.urnOf(
            TableName.of(
                dot < 0 ? Tables.databaseOf(from) : name.substring(0, dot),
                name.substring(dot + 1)),
            from.authority());
    checkArgument(tables.named(to).isEmpty(), "there is already a table %s", to.name());
    return CatalogCopy.renaming(from, to);
  }

  private Ddl.Edit edit() {
    checkArgument(
        change != Change.MOVE_COLUMN || !place().equals(Ddl.Place.USUAL),
        "say where the column goes, with first or after");
    return switch (change) {
      case DROP_COLUMN -> new Ddl.Edit.DropColumn(name("column"), false);
      case RENAME_COLUMN ->
          new Ddl.Edit.ChangeColumn(name("column"), name("to"), null, Ddl.Place.USUAL);
      case RETYPE_COLUMN ->
          new Ddl.Edit.ChangeColumn(name("column"), name("column"), type(), Ddl.Place.USUAL);
      case MOVE_COLUMN -> new Ddl.Edit.ChangeColumn(name("column"), name("column"), null, place());
      case ADD_COLUMN ->
          new Ddl.Edit.AddColumn(new TableSchema.Field(name("column"), type()), place());
      default -> new Ddl.Edit.Truncate(null);
    };
  }

  private Ddl.Place place() {
    return parameters.flag("first")
        ? new Ddl.Place(true, null)
        : new Ddl.Place(false, parameters.optional("after", WhatIf::unquoted).orElse(null));
  }

  private String name(String parameter) {
    return parameters.required(parameter, WhatIf::unquoted);
  }

  private static String unquoted(String name) {
    return name.replace("`", "").toLowerCase(Locale.ROOT);
  }

  private String type() {
    return parameters.required(
        "type",
        text ->
            HiveScript.type(text)
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "give a type such as string, decimal(18,2) or array<int>.")));
  }
}

package dev.wakeline.collector.disclosure;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The tables that a stored text is about, whose labels decide what in it is sensitive.
 *
 * @param filled the columns that its rows go into, in order; none if that is not known
 * @param indirect whether it may reach columns under other names, as through a temporary table
 * @param script set if the lists may lack tables, which are then looked for in its SQL
 */
public record Origin(
    Set<DatasetId> reads,
    Set<DatasetId> writes,
    List<String> filled,
    boolean indirect,
    @Nullable Script script) {

  public static final Origin NO_TABLE = new Origin(Set.of(), Set.of(), List.of(), false, null);

  /** Of a text that may be about any table. */
  public static final Origin UNKNOWN = new Origin(Set.of(), Set.of(), List.of(), true, null);

  /** SQL, where its short names lie, and tables that it may be about without naming them. */
  public record Script(String sql, String cluster, String database, List<Urn> tables) {
    /** Of SQL that belongs to a table, and so is in its cluster and database. */
    public static Script beside(Urn table, String sql, List<Urn> tables) {
      String database = table.name().substring(0, Math.max(0, table.name().indexOf('.')));
      return new Script(sql, table.authority(), database, tables);
    }
  }

  public static Origin of(DatasetId table) {
    return new Origin(Set.of(table), Set.of(), List.of(), false, null);
  }

  public static Origin of(Script script) {
    return new Origin(Set.of(), Set.of(), List.of(), false, script);
  }

  /** Whichever table the name means today. */
  public static Origin of(Urn table) {
    return of(Script.beside(table, "", List.of(table)));
  }
}

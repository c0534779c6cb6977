package dev.wakeline.collector.models;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Writes a join as SQL that Hive, Spark and MySQL all take. */
final class JoinClause {
  private static final Pattern PLAIN = Pattern.compile("[a-zA-Z][a-zA-Z0-9_]*");
  private static final Pattern INITIAL = Pattern.compile("(?<![a-zA-Z])[a-zA-Z]");

  /** Those of any of the three. Quoting a word that one of them allows does no harm. */
  private static final Set<String> RESERVED =
      Set.of(
          """
          add all alter analyze and anti any application array as asc authorization before between bigint
          binary blob boolean both by cache call cascade case cast change char character check collate
          collation column commit compactionid condition conf connector connectors constraint continue
          convert create cross cube current current_date current_time current_timestamp current_user
          cursor database databases date dayofweek ddl dec decimal declare default delayed delete
          dense_rank desc describe distinct div double drop dual each else elseif empty end escape except
          exchange execute exists exit explain extended external extract false fetch filter float floor
          following for force foreign from full fulltext function generated get grant group grouping groups
          having if ignore import in index infile inner inout insert int integer intersect interval into is
          iterate join key keys kill lag lateral lead leading leave left less like limit linear lines load
          local localtime localtimestamp lock long loop macro map match maxvalue minus mod more natural none
          not null numeric of offset on only optimize option or order out outer outfile over overlaps
          partialscan partition percent pkfk_join preceding precision prepare preserve primary procedure
          purge qualify range rank read reads real recursive reduce references regexp release rename repeat
          replace require restrict return revoke right rlike rollback rollup row row_number rows schema
          schemas select semi sensitive separator session_user set show signal smallint some spatial specific
          sql ssl start starting stored sync system table tablesample terminated then time timestamp tinyint
          to trailing transform trigger true truncate unbounded undo union unique uniquejoin unknown unlock
          unsigned update usage use user using utc_date utc_time utc_timestamp utc_tmestamp values varchar
          varying views virtual when where while window with write xor"""
              .split("\\s+"));

  private JoinClause() {}

  /** Empty for files and topics, and for tables of two systems, which no one name reaches. */
  static Optional<String> of(Urn left, Urn right, List<Join.Key> keys) {
    if (!(left.isTable() || left.scheme().equals("mysql"))
        || !left.scheme().equals(right.scheme())
        || !left.authority().equals(right.authority())) {
      return Optional.empty();
    }
    boolean alike = aliasOf(left).equals(aliasOf(right));
    String one = aliasOf(left) + (alike ? "1" : "");
    String other = aliasOf(right) + (alike ? "2" : "");
    String conditions =
        keys.stream()
            .map(key -> one + "." + quoted(key.left()) + " = " + other + "." + quoted(key.right()))
            .collect(joining("\n  AND "));
    return Optional.of(
        "FROM "
            + nameOf(left)
            + " "
            + one
            + "\nJOIN "
            + nameOf(right)
            + " "
            + other
            + "\n  ON "
            + conditions);
  }

  /** The initials of its name, as oi for order_items. */
  private static String aliasOf(Urn table) {
    String name = table.name().substring(table.name().lastIndexOf('.') + 1);
    String initials =
        INITIAL
            .matcher(name)
            .results()
            .map(MatchResult::group)
            .limit(3)
            .collect(joining())
            .toLowerCase(Locale.ROOT);
    return initials.isEmpty() || RESERVED.contains(initials) ? "t" : initials;
  }

  private static String nameOf(Urn table) {
    return Splitter.on('.')
        .splitToStream(table.name())
        .map(JoinClause::quoted)
        .collect(joining("."));
  }

  private static String quoted(String name) {
    return PLAIN.matcher(name).matches() && !RESERVED.contains(name.toLowerCase(Locale.ROOT))
        ? name
        : "`" + name.replace("`", "``") + "`";
  }
}

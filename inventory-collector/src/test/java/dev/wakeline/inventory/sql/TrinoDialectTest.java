package dev.wakeline.inventory.sql;

import static dev.wakeline.inventory.sql.Asking.allowed;
import static dev.wakeline.inventory.sql.Asking.condition;
import static dev.wakeline.inventory.sql.Asking.range;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.Column;
import dev.wakeline.events.inventory.ConditionKind;
import dev.wakeline.events.inventory.RowCondition;
import dev.wakeline.events.inventory.SqlErrand;
import dev.wakeline.polling.SourceOption;
import io.trino.sql.parser.SqlParser;
import io.trino.sql.tree.Identifier;
import io.trino.sql.tree.Node;
import io.trino.sql.tree.Query;
import io.trino.sql.tree.StringLiteral;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No server runs here, so Trino's own parser says what each statement means. */
class TrinoDialectTest {
  private static final String ODD = "a\"b'c\\ --";

  private final SqlErrand errand =
      Asking.errand("dw", ODD)
          .setColumns(
              columns(
                  ODD + ":string",
                  "n:decimal(9,2)",
                  "f:float",
                  "at:timestamp",
                  "ok:boolean",
                  "tags:array<string>"))
          .setPartitionColumns(columns("dt:date", "hr:bigint", "shop:string", "kind:string"))
          .setPartition("dt=2026-03-09/hr=07/shop=a%2Fb%27c%25/kind=__HIVE_DEFAULT_PARTITION__")
          .build();

  private static List<Column> columns(String... columns) {
    return Stream.of(columns)
        .map(column -> column.split(":", 2))
        .map(parts -> new Column(parts[0], parts[1], null))
        .toList();
  }

  @Test
  void aPartitionIsPickedInItsKeysOwnTypes() throws Unanswered {
    assertThat(Part.of(errand, Dialect.TRINO).filters())
        .containsExactly(
            "\"dt\" = DATE '2026-03-09'", "\"hr\" = 7", "\"shop\" = 'a/b''c%'", "\"kind\" IS NULL");
  }

  @Test
  void everyStatementIsOneQueryInWhichNamesAndValuesStayText() throws Unanswered {
    Part part = Part.of(errand, Dialect.TRINO);
    List<String> sums = new ArrayList<>();
    for (RowCondition condition :
        List.of(
            condition(ConditionKind.NOT_NULL, "tags"),
            allowed(ODD, ODD),
            allowed("ok", "true"),
            range("n", "-1e3", "5"),
            range("f", "0.1", null),
            range("at", "2026-03-01T10:00", "2026-03-09"),
            range(ODD, "1", "2"))) {
      sums.add(Violations.sum(condition, part));
    }

    for (String sql :
        List.of(
            part.select(sums),
            Violations.repeats(condition(ConditionKind.UNIQUE, ODD, "n"), part),
            Screener.query(part.fields(), part, List.of()),
            Profiler.counting(part.fields(), part),
            Profiler.drawing(part.fields(), 1_000_000_000_000L, part))) {
      Node statement = new SqlParser().createStatement(Server.MARK + sql);
      assertThat(statement).isInstanceOf(Query.class);
      assertThat(textsIn(statement).filter(text -> text.contains("'")))
          .as(sql)
          .containsOnly(ODD, "a/b'c%");
    }
  }

  private static Stream<String> textsIn(Node node) {
    if (node instanceof Identifier name) {
      return Stream.of(name.getValue());
    }
    return node instanceof StringLiteral text
        ? Stream.of(text.getValue())
        : node.getChildren().stream().flatMap(TrinoDialectTest::textsIn);
  }

  @Test
  void aUrlMustNameTheCatalog() {
    assertThatThrownBy(
            () -> Asking.answers(Map.of(SourceOption.FROM, "jdbc:trino://127.0.0.1:1?user=a")))
        .hasMessageContaining("must name the catalog");
  }
}

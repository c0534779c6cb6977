package dev.wakeline.collector.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JoinClauseTest {
  @Test
  void namesAreQuotedOnlyWhereNeededAndAliasesNeverClashOrAreKeywords() {
    assertThat(
            clause("hive://default/dw.order_notes", "hive://default/default.user", "订单`号", "_id"))
        .hasValue("FROM dw.order_notes t\nJOIN `default`.`user` u\n  ON t.`订单``号` = u.`_id`");
    assertThat(clause("mysql://db:3306/crm.people", "mysql://db:3306/crm.people", "boss", "id"))
        .hasValue("FROM crm.people p1\nJOIN crm.people p2\n  ON p1.boss = p2.id");
  }

  @Test
  void thereIsNoneForTablesThatNoOneEngineCanName() {
    assertThat(clause("hive://east/dw.a", "hive://west/dw.b", "id", "id")).isEmpty();
    assertThat(clause("hdfs://ns1/in/a", "hdfs://ns1/in/b", "id", "id")).isEmpty();
  }

  private static Optional<String> clause(String left, String right, String one, String other) {
    return JoinClause.of(Urn.parse(left), Urn.parse(right), List.of(new Join.Key(one, other)));
  }
}

package dev.wakeline.collector.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          jdbc:mysql://DB1:3306/shop                        | Item          | mysql://db1:3306/shop.Item
          jdbc:mysql://db1/shop?useSSL=false                | `Item`        | mysql://db1:3306/shop.Item
          jdbc:mariadb://db1/other                          | shop . Item   | mysql://db1:3306/shop.Item
          jdbc:mysql:loadbalance://db2:3306,db1:3306/shop   | Item          | mysql://db1:3306/shop.Item
          jdbc:mysql://address=(host=db1)(port=3307)/shop   | Item          | mysql://db1:3307/shop.Item
          jdbc:mysql://db1                                  | shop.Item     | mysql://db1:3306/shop.Item
          jdbc:mysql://[::1]/shop                           | 订单          | mysql://[::1]:3306/shop.订单
          jdbc:mysql://db1/shop                             | `a.b``c"`     | mysql://db1:3306/shop.a.b`c"
          jdbc:mysql://db1/                                 | shop."a.b`c"\"" | mysql://db1:3306/shop.a.b`c"
          jdbc:postgresql://pg/shop                         | ITEM          | postgresql://pg:5432/shop.public.item
          jdbc:postgresql://pg:5432/shop                    | public."Item" | postgresql://pg:5432/shop.public.Item
          jdbc:postgresql://pg/shop?currentSchema=eu        | item          | postgresql://pg:5432/shop.eu.item
          jdbc:sqlserver://ms:1433;databaseName=Shop        | Item          | sqlserver://ms:1433/shop.dbo.item
          jdbc:sqlserver://ms;database=shop                 | [dbo].[Item]  | sqlserver://ms:1433/shop.dbo.item
          jdbc:sqlserver://ms;instanceName=Prod;database=s  | item          | sqlserver://ms\\prod/s.dbo.item
          jdbc:sqlserver://ms\\PROD;database=s              | item          | sqlserver://ms\\prod/s.dbo.item
          jdbc:oracle:thin:@ora:1521:erp                    | hr.staff      | oracle://ora:1521/erp.HR.STAFF
          jdbc:oracle:thin:@//ora/erp                       | HR.STAFF      | oracle://ora:1521/erp.HR.STAFF
          jdbc:oracle:thin:@tcps://ora:1521/erp             | HR.STAFF      | oracle://ora:1521/erp.HR.STAFF
          jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=ora)(PORT=1521))(CONNECT_DATA=(SERVICE_NAME=erp))) | hr.staff | oracle://ora:1521/erp.HR.STAFF
          jdbc:teradata://td/DATABASE=Sales                 | Item          | teradata://td:1025/sales.item
          jdbc:derby:memory:shop;create=true                | item          | derby:///memory:shop.ITEM
          jdbc:h2:tcp://localhost/mem:shop                  | item          | h2://localhost:9092/mem:shop.PUBLIC.ITEM
          jdbc:rare://host:1/db                             | Item          | jdbc-rare://host:1/db.Item
          """)
  void aDatabaseTableHasOneNameHoweverItIsReached(String url, String table, String expected) {
    Urn urn = urnOf(ObjectType.JDBC_TABLE, table, url);

    assertThat(urn).hasToString(expected).isEqualTo(Urn.parse(expected));
    assertThat(urn.platform()).isEqualTo(Platform.DATABASE);
  }

  @Test
  void aTopicKeepsItsCaseAndDoesNotDependOnTheOrderOfBrokers() {
    assertThat(urnOf(ObjectType.TOPIC, "Clicks", "K2:9092, PLAINTEXT://k1:9092"))
        .hasToString("kafka://k1:9092/Clicks")
        .isEqualTo(urnOf(ObjectType.TOPIC, "Clicks", "k1:9092,k2:9092"));
  }

  @Test
  void anHbaseTableKeepsItsCaseAndGoesByItsQuorumAndZnode() {
    assertThat(urnOf(ObjectType.HBASE_TABLE, "default:Users", "ZK2:2181,zk1:2181"))
        .hasToString("hbase://zk1:2181/Users")
        .isEqualTo(Urn.parse("hbase://zk1/Users"));
    assertThat(urnOf(ObjectType.HBASE_TABLE, "shop:Users", "zk1:2181/hbase-b"))
        .isEqualTo(Urn.parse("hbase://zk1:2181/hbase-b/shop:Users"));
  }

  @Test
  void anIndexIsNoPath() {
    Urn index = urnOf(ObjectType.SEARCH_INDEX, "orders", "es2:9200,es1:9200");

    assertThat(index)
        .hasToString("elasticsearch://es1:9200/orders")
        .isEqualTo(Urn.parse("elasticsearch://ES1/orders"));
    assertThat(index.platform()).isEqualTo(Platform.SEARCH_ENGINE);
  }

  @Test
  void aTableOfAnotherCatalogIsNotTheMetastoresOfThatName() {
    assertThat(urnOf(ObjectType.CATALOG_TABLE, "Lake.dw.T", null))
        .hasToString("catalog://prod/lake.dw.t");
  }

  @Property(tries = 2000, seed = "20261231")
  void anyAddressGivesANameThatFindsItAgain(
      @ForAll
          @Chars({'a', '1', ':', '/', '@', '(', ')', '=', ';', '?', ',', '[', ']', ' ', '.'})
          @StringLength(max = 14)
          String address) {
    Urn urn = urnOf(ObjectType.JDBC_TABLE, "t", "jdbc:mysql:" + address);

    assertThat(Urn.parse(urn.toString())).isEqualTo(urn);
  }

  private static Urn urnOf(ObjectType type, String name, String address) {
    return ObjectNames.urnOf(new ObjectName(type, name, address), "prod");
  }
}

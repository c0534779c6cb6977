package dev.wakeline.spark.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.ObjectType;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Secrets;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdbcTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jdbc:mysql://db:3306/shop?useSSL=false&user=me&password=canary | jdbc:mysql://db:3306/shop
          jdbc:mysql://me:can/a;ry@db/shop | jdbc:mysql://db/shop
          jdbc:mysql://(host=db,port=1,user=me,password=canary)/shop | jdbc:mysql://db:1/shop
          jdbc:mysql://address=(host=db)(user=me)(password=canary)/shop | jdbc:mysql://db/shop
          jdbc:postgresql://db/shop?password=canary&currentSchema=eu | jdbc:postgresql://db/shop?currentSchema=eu
          jdbc:sqlserver://db;password={a;database=canary;};databaseName=Shop;pem_key=canary | jdbc:sqlserver://db;databaseName=Shop
          jdbc:oracle:thin:me/canary@db:1521/orcl | jdbc:oracle:thin:@db:1521/orcl
          jdbc:oracle:thin:me/"can@ary"@//db:1521/orcl?x=canary | jdbc:oracle:thin:@//db:1521/orcl
          jdbc:db2://db:50000/shop:user=me;password=canary; | jdbc:db2://db:50000/shop
          jdbc:teradata://db/USER=me,PASSWORD=canary,DATABASE=shop | jdbc:teradata://db;DATABASE=shop
          """)
  void anAddressKeepsOnlyWhatNamesTheDatabase(String url, String address) {
    assertThat(Jdbc.address(url)).isEqualTo(address);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          "Shop"."Order Item" | JDBC_TABLE | "Shop"."Order Item"
          (SELECT max(a) FROM t) AS x | JDBC_QUERY | SELECT max(a) FROM t
          (SELECT a FROM t WHERE password = 'canary') x | JDBC_QUERY | SELECT a FROM t WHERE password = '***'
          t JOIN u USING (a) | JDBC_QUERY | SELECT * FROM t JOIN u USING (a)
          (SELECT 1) x, (SELECT 2) y | JDBC_QUERY | SELECT * FROM (SELECT 1) x, (SELECT 2) y
          """)
  void aTableOptionThatIsNoNameIsAQuery(String table, ObjectType type, String name) {
    assertThat(
            Jdbc.object(
                Map.of("url", "jdbc:h2:mem:a", "dbtable", table),
                new Secrets(null, null),
                new RunDraft("", 0)))
        .isEqualTo(new DataObject(type, name, "jdbc:h2:mem:a"));
  }
}

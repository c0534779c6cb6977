package dev.wakeline.collector.sync;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tinyint(1)                    | tinyint
          tinyint(3) unsigned           | smallint
          mediumint(8) unsigned         | int
          int(10) unsigned zerofill     | bigint
          bigint(20)                    | bigint
          bigint unsigned               | decimal(20,0)
          bit(1)                        | boolean
          bit(8)                        | smallint
          bit(64)                       | decimal(20,0)
          decimal(10,2) unsigned        | decimal(10,2)
          decimal(4,4)                  | decimal(4,4)
          decimal(65,30)                | string
          year(4)                       | smallint
          float(7,3)                    | float
          datetime(6)                   | timestamp
          time                          | string
          json                          | string
          longblob                      | string
          enum('a unsigned','b')        | string
          inet6                         | string
          """)
  void aNewHiveColumnHoldsEveryValueOfMySqls(String mySql, String hive) {
    assertThat(HiveTypes.holding(mySql)).isEqualTo(hive);
    assertThat(MySqlTypes.read(mySql).fits(HiveTypes.read(hive))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boolean        | tinyint(1)
          bigint         | bigint
          decimal        | decimal(10,0)
          decimal(38,35) | varchar(40)
          char(3)        | varchar(3)
          varchar(9000)  | longtext
          string         | longtext
          date           | date
          """)
  void aNewMySqlColumnHoldsEveryValueOfHives(String hive, String mySql) {
    assertThat(MySqlTypes.holding(hive)).isEqualTo(mySql);
    assertThat(HiveTypes.read(hive).fits(MySqlTypes.read(mySql))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int unsigned    | int
          bigint unsigned | bigint
          tinyint(1)      | boolean
          bigint          | double
          decimal(10,3)   | decimal(12,2)
          decimal(12,2)   | decimal(12,4)
          double          | float
          double          | decimal(38,10)
          datetime        | date
          varchar(30)     | varchar(20)
          varchar(5)      | int
          varbinary(16)   | char(16)
          """)
  void aNarrowerTypeDoesNotFit(String mySql, String hive) {
    assertThat(MySqlTypes.read(mySql).fits(HiveTypes.read(hive))).isFalse();
  }
}

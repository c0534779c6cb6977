package dev.wakeline.collector.identity;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.wakeline.collector.Story;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityRulesTest {
  /** Rules are parted by semicolons, and each is "kind from [to [day of March]]". */
  private static IdentityRules rules(String text) {
    List<IdentityRule> rules = new ArrayList<>();
    for (String rule : Splitter.on(';').trimResults().split(text)) {
      List<String> words = Splitter.on(' ').splitToList(rule);
      rules.add(
          new IdentityRule(
              rules.size() + 1,
              IdentityRule.Kind.valueOf(Ascii.toUpperCase(words.get(0))),
              words.get(1),
              Iterables.get(words, 2, null),
              words.size() > 3 ? day(Integer.parseInt(words.get(3))) : null));
    }
    return new IdentityRules(rules);
  }

  private static Instant day(int day) {
    return Story.START.plus(Duration.ofDays(day - 1L));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alias hdfs://nn{1,2}{,:8020} hdfs://ns1           | hdfs://nn2:8020/x/      | hdfs://ns1/x
          alias hdfs://nn{1,2}{,:8020} hdfs://ns1           | hdfs://NN1/             | hdfs://ns1/
          alias hdfs://nn1 hdfs://ns1                       | hdfs://ns2/x            | hdfs://ns2/x
          alias hdfs:/// hdfs://ns1                         | hdfs:/x                 | hdfs://ns1/x
          alias viewfs://c/data hdfs://ns1                  | viewfs://c/data/x       | hdfs://ns1/x
          alias viewfs://c/data hdfs://ns1                  | viewfs://c/database     | viewfs://c/database
          alias viewfs://c hdfs://a/r; alias viewfs://c/x hdfs://b/y | viewfs://c/x/z | hdfs://b/y/z
          alias mysql://db{n=08..10}-r mysql://db{n}        | mysql://db09-r:3306/s.T | mysql://db09:3306/s.T
          alias mysql://r/copy.* mysql://p/shop.*           | mysql://r/copy.t        | mysql://p:3306/shop.t
          alias mysql://r/copy.* mysql://p/shop.*           | mysql://r/copy2.t       | mysql://r:3306/copy2.t
          alias kafka://b{2,3}:9092 kafka://b1:9092         | kafka://b3:9092/A.b     | kafka://b1:9092/A.b
          alias hbase://zk2 hbase://zk1                     | hbase://zk2/ns:T        | hbase://zk1:2181/ns:T
          alias elasticsearch://b elasticsearch://a         | elasticsearch://b/logs  | elasticsearch://a:9200/logs
          ignore_case mysql://r; alias mysql://r mysql://p  | mysql://p/Shop.ITEM     | mysql://p:3306/shop.item
          ignore_case mysql://p                             | mysql://q/Shop.ITEM     | mysql://q:3306/Shop.ITEM
          shards mysql://r/s.t_{0..9} mysql://p/s.t; alias mysql://r mysql://p | mysql://p/s.t_3 | mysql://p:3306/s.t
          shards ods.t_{0..9} ods.t                         | hive://default/ods.t_10 | hive://default/ods.t_10
          move hive://old hive://new                        | hive://old/ods.t        | hive://new/ods.t
          move a.t b.t 9                                    | hive://default/a.t      | hive://default/b.t
          move a.t b.t 2                                    | hive://default/a.t      | hive://default/a.t
          move a.t b.t 2; move a.t c.t 9                    | hive://default/a.t      | hive://default/c.t
          move a.t b.t 9; move b.t a.t 20                   | hive://default/a.t      | hive://default/a.t
          move a.t b.t 9; move b.t c.t 7                    | hive://default/a.t      | hive://default/b.t
          """)
  void aNameUsedOnTheFifthLeadsHome(String rules, String name, String home) {
    assertThat(rules(rules).route(Urn.parse(name), day(5).toEpochMilli()).home()).hasToString(home);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alias hdfs://a hdfs://b; alias hdfs://b hdfs://a       | lead back to itself, by rule 1 and rule 2
          alias hdfs://a hdfs://b/x; move hdfs://b/x/y hdfs://b/z; move hdfs://b/z hdfs://b/x/y | lead back to itself
          move a.* b.*; move b.t a.t                             | lead back to itself
          alias hdfs://a/x hdfs://a/x/y                          | the same place or overlaps
          shards a.t{0..3} a.t0                                  | the same place
          alias mysql://a mysql://b; alias mysql://a mysql://c   | by rule 1, and so cannot lead to mysql://c:3306/* by rule 2
          shards a.t{0..3} a.t; shards a.t{3..4} a.u             | a.t3 leads to hive://default/a.t by rule 1
          shards a.t{0..3} a.t; shards a.{t,u} a.v               | has shards, and so cannot be one
          move a.t{n=0..0} a.u{n}; move a.u0 a.t0                | lead back
          alias mysql://a postgresql://b                         | different kinds of system
          alias mysql://a/s.t mysql://b/s.t                      | use a move
          alias hive://a hive://b                                | wakeline.cluster
          move mysql://a mysql://b/s.*                           | a server, and the other a database
          move hdfs://a/x a.t                                    | not of one sort
          move report://bi/a report://bi/b                       | a report
          shards hdfs://a/x{0,1} hdfs://a/y                      | a shard is one table
          shards a.t_* a.t                                       | Write a range
          shards a.t{0..999999999} a.u                           | at most 10,000
          shards a.t{0..99}{0..99}{0..99} a.u                    | at most 10,000
          shards a.t{9..0} a.u                                   | backwards
          shards a.t{0..{1}} a.u                                 | do not pair up
          shards a.t{n} a.u                                      | repeats no
          shards a.t{n=0..1}{n=0..1} a.u                         | comes twice
          shards a.t{0..1} a.u{0..1}                             | to: give one name
          shards a.t{0..1}                                       | to: give the name
          alias mysql://a mysql://b 3                            | date: only
          ignore_case hive://a                                   | a database server
          alias orders mysql://b                                 | database.table
          alias mysql://db* mysql://b                            | one host
          alias kafka://a:9092,b:9092 kafka://c                  | one host
          alias hdfs://a/x,hdfs://b/x hdfs://c/x                 | one host
          alias mysql://(host=a,password=x) mysql://b            | one host
          alias teradata://a/USER=me,PASSWORD=x teradata://b     | no settings
          alias abfs://me:x@a abfs://c@b                         | Credentials
          shards mysql://a/s.t_[0-63] mysql://a/s.t              | t_{00..15}
          """)
  void aBadRuleIsRefusedWithTheReason(String rules, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules(rules))
        .withMessageContaining(reason);
  }

  @Test
  void aChainHasALimitAndAPasswordIsNotRepeated() {
    IntFunction<String> chain =
        length ->
            IntStream.range(0, length)
                .mapToObj(at -> "move a.t" + at + " a.t" + (at + 1))
                .collect(joining(";"));

    assertThat(rules(chain.apply(10)).homesOf(Urn.parse("hive://default/a.t0")))
        .containsExactly(Urn.parse("hive://default/a.t10"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules(chain.apply(11)))
        .withMessageContaining("more than 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules("alias mysql://me:hunter2@a{ mysql://b"))
        .withMessageContaining("Credentials")
        .withMessageNotContaining("hunter2");
  }
}

package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
  static final List<String> WITH_A_SECRET =
      """
      CREATE TABLE t (a INT) TBLPROPERTIES ('comment'='kept', 'odd.name'='canary')
      CREATE TABLE t (a INT) tblproperties("odd"="can" /* x */ 'ary', 'b'='it\\'s canary')
      ALTER TABLE t SET SERDEPROPERTIES ('odd' = _utf8 'canary')
      ALTER DATABASE d SET DBPROPERTIES /* why */ ('odd'='canary')
      CREATE CONNECTOR c TYPE 'mysql' URL 'jdbc:mysql://h' WITH DCPROPERTIES ('hive.sql.dbcp.password'='canary')
      CREATE TABLE t USING jdbc OPTIONS (url 'jdbc:mysql://h/d', pem_key 'canary')
      CREATE TABLE t USING jdbc OPTIONS ('odd' 'canary', a.b.c = r'canary\\', `d` "canary", e = canary)
      CREATE TABLE t USING jdbc OPTIONS (odd = concat('x', 'canary'))
      CREATE TABLE t USING jdbc OPTIONS (url 'jdbc:postgresql://h/d?user=u&odd=canary')
      REPL LOAD a INTO b WITH ('odd'='canary')
      SET fs.odd=canary
      set hivevar:x = it's;canary
      SET fs.odd =canary
      SELECT 'jdbc:mysql://h/d?password=canary&useSSL=false'
      SELECT 'jdbc:sqlserver://h:1433;user=a@b;password=x&canary;databaseName=d'
      SELECT 'jdbc:sqlserver://h;password={x;canary}'
      SELECT 'jdbc:oracle:thin:scott/canary@h:1521:d'
      SELECT 'scott/canary@//h:1521/d'
      SELECT 'postgres://u:x@canary@h/d'
      SELECT 'postgres://u@corp:canary@h/d'
      SELECT 'https://canary@h/repository'
      SELECT 'https://h/blob?sv=1&sig=canary'
      SELECT 'jdbc:mysql://h/d?pass' 'word=' "canary"
      SELECT 'jdbc:mysql://h/d?password\\u003dcanary'
      SELECT concat('jdbc:mysql://h/d?password=', 'canary')
      SELECT 'jdbc:mysql://h/d?password=' || 'canary'
      SELECT '{"password": "canary"}'
      SELECT 'Authorization: Bearer canary'
      LOAD DATA INPATH 's3a://AKIA:12/x+canary@bucket/p' INTO TABLE t
      ADD JAR s3a://AKIA:canary@bucket/a.jar
      DFS -Dfs.s3a.secret.key=canary -ls s3a://bucket
      SELECT * FROM parquet.`s3a://AKIA:canary@bucket/p`
      SELECT AES_ENCRYPT(concat(a, ','), 'canary') FROM t
      SELECT aes_decrypt(unbase64(a), unhex(concat('x', 'canary'))) FROM t
      SELECT d.`hmac_sha256`('canary', a) FROM t
      SELECT map('user', 'u', 'password', 'canary')
      CREATE USER u IDENTIFIED BY 'canary'
      CREATE USER u IDENTIFIED BY canary
      CREATE USER u IDENTIFIED WITH plugin BY "canary"
      ALTER USER u PASSWORD 'canary'
      UPDATE u SET db_password = md5('canary') WHERE id = 1
      SELECT 1 FROM u WHERE u.`password` NOT IN ('a', 'canary')
      CREATE TABLE t (a INT) TBLPROPERTIES ('hive.sql.jdbc.url'='jdbc:teradata://h/PASSWORD=canary,USER=a')
      CREATE TABLE t (a INT) ROW FORMAT SERDE 'x' WITH SERDEPROPERTIES ('odd'='canary')
      SELECT 'jdbc:teradata://h/DATABASE=d,LOGDATA=canary'
      dfs -Dfs.azure.account.key.acct.blob.core.windows.net=canary -ls /
      dfs -D odd=canary -ls /
      WITH k AS (SELECT 'canary' AS secret_key) SELECT aes_decrypt(x, k.secret_key) FROM t, k
      SELECT 'canary' /* x */ AS `password`, 'canary' pwd, CAST('canary' AS STRING) AS api_key
      SELECT 1 FROM u WHERE 'canary' = password OR 'canary' <> lower(u.password) OR md5('canary') = pwd
      SELECT 1 FROM u WHERE lower(password) = 'canary' OR substr(trim(u.pwd), 1, 6) IN ('canary')
      SELECT 1 FROM u WHERE aes_key='canary' OR CAST(password AS STRING) LIKE 'canary'
      SELECT decryptPhone(c,'canary'), d.encryptudf(c,'canary'), aes_enc(c,'canary'), my_aes(c,'canary')
      INSERT INTO d.creds (usr, password) VALUES ('a', 'canary'), ('b', md5('canary'))
      INSERT INTO creds (usr, password) SELECT 'a', 'canary' UNION ALL SELECT 'b', 'canary'
      MERGE INTO c USING s ON c.a = s.a WHEN NOT MATCHED THEN INSERT (pwd, a) VALUES('canary', s.a)
      SELECT dboutput('jdbc:mysql://h/d', 'root', 'canary', 'INSERT INTO t VALUES (?)', x) FROM t
      SELECT 'token=(canary)', 'pwd=.*canary', 'Bearer canary12'
      SELECT 1 -- key: canary
      SELECT 1 -- the password is canary
      SELECT /* was s3a://k:canary@b */ 1
      SELECT 'a' /* aes_encrypt(a, 'canary') */ 'b'
      SELECT TRANSFORM(a) USING 'python clean.py -pcanary' AS b FROM t
      SELECT TRANSFORM(a) USING 'ODD=canary ./run.sh' AS b FROM t
      """
          .lines()
          .toList();

  static final List<String> ORDINARY =
      """
      INSERT OVERWRITE TABLE t PARTITION (dt='2026-03-09') SELECT * FROM s WHERE status IN ('paid', "it's")
      CREATE TABLE t (password STRING COMMENT 'the login password', key STRING COMMENT 'a key') LOCATION 'hdfs://nn:8020/a@b'
      CREATE TABLE options (a DECIMAL(10,2) COMMENT 'price') TBLPROPERTIES ('transactional'='true', 'EXTERNAL'='TRUE')
      CREATE TABLE t (secret VARCHAR(20) COMMENT 'x', token DECIMAL(10,2) DEFAULT 5)
      SELECT a FROM t WHERE key = 'k1' AND token_type = 'bearer' AND mail = 'a@b.example' -- it's the join key
      SELECT /*+ MAPJOIN(b) */ 'http://shop.example/p?page=2', 'abfs://container@account/p' FROM `it's`
      SELECT TRANSFORM(a) USING 'python clean.py' AS b FROM t
      SELECT CASE WHEN a THEN password ELSE 'none' END, count(token) > 5 FROM t WHERE password IS NULL AND b = 'x'
      SELECT a FROM t WHERE token IN (SELECT token FROM s WHERE dt = '2026-03-09')
      UPDATE t SET status = 'done' WHERE a = 'x\\\\'
      SELECT add_days(a, 1), map('a', 'b', 'c', 'd'), 'basic plan' FROM t
      SET hive.execution.engine=tez
      SET ROLE admin
      SELECT encrypt(substr(x,1,3)) FROM t WHERE is_pass = 1 AND has_password = 1 AND exam_pass = 'Y'
      SELECT a FROM t WHERE identified = 1 GROUP BY region HAVING sum(token) > 100000
      SELECT a FROM t WHERE token <> '' AND identified GROUP BY region
      SELECT 'Basic 2024 plan', 'basic plan.v2', 'Basic subscription-tier', 'bearer 2024 bonds'
      SELECT regexp_extract(url,'token=([^&]+)',1) AS token, regexp_extract(u,'[?&]key=(.*)',1) WHERE u LIKE '%&pwd=%'
      SELECT get_json_object(j, '$.a') AS token FROM t
      INSERT OVERWRITE TABLE t PARTITION (token='ETH', dt='2024') SELECT 1 -- join key: id
      CREATE TABLE dw.user_encrypted (a INT COMMENT 'kept')
      WITH k AS (SELECT token, a FROM t) SELECT 'kept', 'kept' FROM k
      dfs -Dmapreduce.job.queuename=etl -ls /t/token=a
      """
          .lines()
          .toList();

  @ParameterizedTest
  @FieldSource("WITH_A_SECRET")
  void aSecretLeavesTheStatementAndAnErrorThatQuotesIt(String statement) {
    RedactedSql redacted = Redaction.sql(statement);
    assertThat(redacted.text().orElseThrow()).doesNotContain("canary", "ary'");
    assertThat(Redaction.sql(redacted.text().orElseThrow()).omittedBecause()).isEmpty();
    assertThat(redacted.message("Failed: " + statement))
        .startsWith("Failed: ")
        .doesNotContain("canary");
  }

  @ParameterizedTest
  @FieldSource("ORDINARY")
  void ordinaryLiteralsAreKept(String statement) {
    assertThat(Redaction.sql(statement).text()).contains(statement);
  }

  @Test
  void onlyWholeLiteralsAreReplaced() {
    assertThat(
            Redaction.sql(
                    "ALTER TABLE t SET TBLPROPERTIES ('a'=\"x\" 'y', 'comment'='c', b=12, c=true)")
                .text())
        .contains("ALTER TABLE t SET TBLPROPERTIES ('a'='***', 'comment'='c', b='***', c=true)");
    assertThat(
            Redaction.sql("SELECT aes_encrypt('a', x'ff'), \"it's s3a://k:s@b/p\" -- secret\n, 'z'")
                .text())
        .contains("SELECT aes_encrypt('a', '***'), 'it\\'s s3a://***@b/p' -- ***\n, 'z'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 1 FROM t WHERE password = %s AND a = 123456",
        "SELECT %s AS pwd, 123456 AS a",
        "INSERT INTO c (usr, pwd, n) VALUES ('a', %s, 123456)",
        "INSERT INTO c (usr, pwd) SELECT 'a', %s FROM t WHERE dt = 'kept'; SELECT 'a', 'kept'"
      })
  void aMaskLooksLikeAMaskWhateverItReplaces(String place) {
    for (String secret : List.of("123456", "1234.5", "x'ff'", "'canary'")) {
      assertThat(Redaction.sql(place.formatted(secret)).text()).contains(place.formatted("'***'"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Password hash",
        "API token of the partner",
        "key: id",
        "Customer identified by email",
        "Basic information",
        "用户密码（加密后）",
        "登录token: 用户的令牌，每天更新"
      })
  void anOrdinaryColumnCommentIsKept(String comment) {
    assertThat(Redaction.message(comment)).isEqualTo(comment);
  }

  @Test
  void freeTextLosesItsCredentials() {
    assertThat(Redaction.message("see jdbc:mysql://h/db?password=X&useSSL=false"))
        .isEqualTo("see jdbc:mysql://h/db?password=***&useSSL=false");
    assertThat(Redaction.message("sent Basic dXNlcjpjYW5hcnk= twice"))
        .isEqualTo("sent Basic *** twice");
    assertThat(Redaction.message("create user u identified by canary"))
        .isEqualTo("create user u identified by ***");
  }

  @Test
  void anErrorKeepsAVeryShortValue() {
    assertThat(Redaction.sql("ALTER TABLE t SET TBLPROPERTIES('x'='1')").message("return code 1"))
        .isEqualTo("return code 1");
  }

  @Test
  void anErrorLosesASecretThatItQuotesAloneInPartOrInAnotherCase() {
    RedactedSql redacted =
        Redaction.sql(
            "SELECT aes_encrypt(a, 'Correct-Horse-Battery'), aes_encrypt(a, '1'), 's3a://k:hunter2@b'");
    assertThat(
            redacted.message("line 12: bad key 'correct-horse-ba...' or 1, login hunter2 denied"))
        .isEqualTo("line 12: bad key '***...' or 1, login *** denied");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SELECT 'canary", "SELECT \"canary\\\"", "SELECT `canary", "SELECT /* canary"})
  void textThatCannotBeLexedIsLeftOutAndSoAreQuotationsOfIt(String statement) {
    RedactedSql redacted = Redaction.sql(statement);
    assertThat(redacted.text()).isEmpty();
    assertThat(redacted.omittedBecause().orElseThrow()).contains("at character 8 is not closed");
    assertThat(redacted.message("cannot recognize input near 'canary'"))
        .isEqualTo("cannot recognize input near ***");
  }

  @Test
  void textOverTheLimitIsLeftOutAndNeverCut() {
    String longest = "x".repeat(Redaction.MAX_SQL_CHARS);
    assertThat(Redaction.sql(longest).text()).contains(longest);
    assertThat(Redaction.sql(longest + "x").omittedBecause().orElseThrow())
        .contains("over the limit");
    assertThat(Redaction.message(longest)).contains("left out").doesNotContain("xx");
  }

  @Test
  void urlsLoseTheirCredentials() {
    assertThat(Redaction.url("file:/tmp/a b/c@d")).isEqualTo("file:/tmp/a b/c@d");
    assertThat(Redaction.url("s3a://key:a/b@bucket/x@y")).isEqualTo("s3a://bucket/x@y");
    assertThat(Redaction.url("hdfs://nn:8020/t/token=a/dt=1"))
        .isEqualTo("hdfs://nn:8020/t/token=a/dt=1");
  }

  /** At this size, work that grows with the square of the length would take hours. */
  @ParameterizedTest
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ValueSource(
      strings = {
        "a",
        "a://",
        "a:",
        "=",
        " ",
        "''",
        "a/",
        "@",
        "?pwd=",
        "jdbc:",
        "set ",
        ";set a ",
        ";set url=a",
        "pwd=(",
        "--\n",
        "\\\\",
        "basic ",
        "1 ",
        "1.",
        "-D ",
        "'a'=f(",
        "(pwd),",
        "pwd=[",
        "pwd:.*,"
      })
  void repetitiveInputFinishes(String unit) {
    String text = unit.repeat((1 << 19) / unit.length());
    for (String statement :
        List.of(text, "'" + text + "'", "/*" + text + "*/", "OPTIONS(" + text)) {
      RedactedSql redacted = Redaction.sql(statement);
      assertThat(redacted.text().isPresent()).isNotEqualTo(redacted.omittedBecause().isPresent());
    }
  }

  @Test
  void theErrorOfWakelinesOwnQueryIsLeftOut() {
    String error = "Hive Runtime Error while processing row {\"phone\":13800138000}";

    assertThat(Redaction.sql("/* wakeline */ SELECT count(*) FROM hr.pay").message(error))
        .doesNotContain("138");
    assertThat(Redaction.sql("SELECT count(*) FROM hr.pay").message(error)).isEqualTo(error);
  }
}

package dev.wakeline.inventory.sql;

import static dev.wakeline.inventory.sql.Asking.allowed;
import static dev.wakeline.inventory.sql.Asking.condition;
import static dev.wakeline.inventory.sql.Asking.errand;
import static dev.wakeline.inventory.sql.Asking.range;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wakeline.events.inventory.ClassPattern;
import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.ConditionKind;
import dev.wakeline.events.inventory.ConditionResult;
import dev.wakeline.events.inventory.Frequency;
import dev.wakeline.events.inventory.Inspection;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.RowCondition;
import dev.wakeline.events.inventory.Sample;
import dev.wakeline.events.inventory.ScreenedColumn;
import dev.wakeline.events.inventory.Screening;
import dev.wakeline.events.inventory.ScreeningOrder;
import dev.wakeline.events.inventory.SqlErrand;
import dev.wakeline.polling.SourceOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What holds on every real database. Its tables are in the schema or database shop. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class QueriesContract {
  private static final String ODD_TABLE = "Or\"d`er's ?; --";
  private static final String ODD_COLUMN = "No\"t`e ?\\";
  private static final List<String> ODD_VALUES =
      List.of("it's", "a\\", "x') OR ('1'='1", "退款 {fn now()} ?");

  abstract String url();

  abstract String quoted(String name);

  /** With a column n from 1 on. */
  abstract String numbers(int count);

  abstract String sleep(int seconds);

  /** An expression that fails for some rows, and quotes their column status. */
  abstract String failingWithAValue();

  abstract String countOfSleepers();

  void fill() throws SQLException {
    run(
        "CREATE TABLE shop.%s (id int, %s varchar(300), status varchar(9), price float4, paid boolean, day date, at timestamp NULL)"
            .formatted(quoted(ODD_TABLE), quoted(ODD_COLUMN)),
        "CREATE TABLE shop.empty (id int)",
        "CREATE TABLE shop.big AS SELECT n AS id, CASE WHEN n % 10 = 0 THEN NULL WHEN n % 10 < 7 THEN 'web' ELSE 'app' END AS channel FROM "
            + numbers(30_000),
        "CREATE VIEW shop.window_on AS SELECT * FROM shop.big",
        "CREATE VIEW shop.slow AS SELECT id FROM shop.big WHERE " + sleep(30),
        "CREATE VIEW shop.failing AS SELECT id, %s AS code FROM shop.%s"
            .formatted(failingWithAValue(), quoted(ODD_TABLE)));
    List<String> rest =
        List.of(
            "1, ?, 'paid', 0.1, TRUE, '2026-03-01', '2026-03-09 23:59:59'",
            "2, ?, 'PAID', 0.2, TRUE, '2026-03-09', '2026-03-10 00:00:00'",
            "2, ?, 'paid', 0.05, FALSE, '2026-03-10', NULL",
            "NULL, ?, NULL, NULL, NULL, NULL, NULL",
            "NULL, ?, 'secret', 0.1, TRUE, '2026-03-02', '2026-03-01 00:00:00'");
    try (Connection connection = DriverManager.getConnection(url())) {
      for (int row = 0; row < rest.size(); row++) {
        try (PreparedStatement insert =
            connection.prepareStatement(
                "INSERT INTO shop." + quoted(ODD_TABLE) + " VALUES (" + rest.get(row) + ")")) {
          insert.setString(1, row < ODD_VALUES.size() ? ODD_VALUES.get(row) : "😀".repeat(300));
          insert.execute();
        }
      }
    }
  }

  void run(String... statements) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url());
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  private List<SpecificRecord> answers(SqlErrand.Builder... errands) throws Exception {
    return Asking.answers(Map.of(SourceOption.FROM, url()), errands);
  }

  private Map<String, String> check(String table, RowCondition... conditions) throws Exception {
    return ((Inspection) answers(errand("shop", table).setConditions(List.of(conditions))).get(0))
        .getResults().stream()
            .collect(
                toMap(
                    ConditionResult::getId,
                    result ->
                        result
                            .getFailure()
                            .orElseGet(
                                () ->
                                    result.getViolations().get()
                                        + " of "
                                        + result.getRows().get())));
  }

  private static List<String> counts(List<SpecificRecord> answers) {
    return answers.stream()
        .map(answer -> ((Measurement) answer).getParts().get(0))
        .map(part -> part.getRows().map(String::valueOf).or(part::getRowsUnknown).get())
        .toList();
  }

  @Test
  void aTableThatCannotBeCountedIsReportedAndTheRestGoOn() throws Exception {
    assertThat(
            counts(
                answers(
                    errand("shop", "none").setCount(true),
                    errand("shop", ODD_TABLE).setCount(true),
                    errand("shop", "empty").setCount(true))))
        .satisfiesExactly(
            why -> assertThat(why).startsWith("the server has no such table"),
            rows -> assertThat(rows).isEqualTo("5"),
            rows -> assertThat(rows).isEqualTo("0"));
  }

  @Test
  void eachKindOfConditionCountsTheRowsThatBreakIt() throws Exception {
    assertThat(
            check(
                ODD_TABLE,
                condition(ConditionKind.NOT_NULL, "id"),
                condition(ConditionKind.UNIQUE, "id"),
                condition(ConditionKind.UNIQUE, "id", "day"),
                range("price", "0.1", "0.2"),
                range("day", "2026-03-02", "2026-03-09"),
                range("at", "2026-03-01T00:00:01", "2026-03-09"),
                range("id", "2026-03-01", null),
                allowed("status", "paid", "secret"),
                allowed("id", "1", "1) OR (1=1"),
                allowed("paid", "true"),
                allowed(ODD_COLUMN.toLowerCase(Locale.ROOT), ODD_VALUES.toArray(String[]::new)),
                condition(ConditionKind.NOT_NULL, "gone")))
        .containsOnly(
            Map.entry("NOT_NULL id", "2 of 5"),
            Map.entry("UNIQUE id", "1 of 5"),
            Map.entry("UNIQUE id,day", "0 of 5"),
            Map.entry("RANGE price", "1 of 5"),
            Map.entry("RANGE day", "2 of 5"),
            Map.entry("RANGE at", "2 of 5"),
            Map.entry("RANGE id", "the ends of the range are not of the type of id"),
            Map.entry("ALLOWED status", "1 of 5"),
            Map.entry("ALLOWED id", "2 of 5"),
            Map.entry("ALLOWED paid", "1 of 5"),
            Map.entry("ALLOWED " + ODD_COLUMN.toLowerCase(Locale.ROOT), "1 of 5"),
            Map.entry("NOT_NULL gone", "the table has no column gone"));
    assertThat(
            check(
                    "empty",
                    condition(ConditionKind.NOT_NULL, "id"),
                    condition(ConditionKind.UNIQUE, "id"))
                .values())
        .containsOnly("0 of 0");
  }

  @Test
  void aConditionThatFailsQuotesNoValueAndSpoilsNoOther() throws Exception {
    assertThatThrownBy(() -> run("SELECT count(code) FROM shop.failing"))
        .hasMessageContaining("paid");

    Map<String, String> results =
        check(
            "failing",
            condition(ConditionKind.NOT_NULL, "code"),
            condition(ConditionKind.NOT_NULL, "id"));

    assertThat(results.get("NOT_NULL code")).contains("SQLState").doesNotContain("paid");
    assertThat(results.get("NOT_NULL id")).isEqualTo("2 of 5");
  }

  @Test
  void aSlowQueryIsCancelledOnTheServer() throws Exception {
    List<SpecificRecord> answers =
        Asking.answers(
            Map.of(SourceOption.FROM, url(), SourceOption.TIMEOUT, "3s"),
            errand("shop", "slow").setCount(true));

    assertThat(counts(answers)).containsExactly("the query was cancelled after 1 s");
    try (Connection connection = DriverManager.getConnection(url());
        ResultSet sleepers = connection.createStatement().executeQuery(countOfSleepers())) {
      sleepers.next();
      assertThat(sleepers.getInt(1)).isZero();
    }
  }

  @Test
  void aSmallTablesProfileIsExactAndItsSampleIsBounded() throws Exception {
    List<SpecificRecord> answers =
        answers(errand("shop", ODD_TABLE).setProfile(true).setSample(true));

    Profile profile = (Profile) answers.get(0);
    assertThat(profile.getFailure()).isEmpty();
    assertThat(profile.getRows()).isEqualTo(5);
    assertThat(profile.getColumns().get(0))
        .isEqualTo(
            new ColumnProfile(
                "id",
                true,
                2L,
                2L,
                "1",
                "2",
                3,
                List.of("1", "1", "2", "2", "2"),
                List.of(new Frequency("2", 2), new Frequency("1", 1))));
    assertThat(profile.getColumns().get(1).getTop())
        .extracting(Frequency::getValue)
        .containsExactlyInAnyOrderElementsOf(ODD_VALUES);
    assertThat(profile.getColumns().get(2).getDistinct()).contains(3L);
    assertThat(profile.getColumns().get(5).getQuantiles())
        .containsExactly("2026-03-01", "2026-03-01", "2026-03-02", "2026-03-09", "2026-03-10");
    Sample sample = (Sample) answers.get(1);
    assertThat(sample.getColumns()).startsWith("id", ODD_COLUMN);
    assertThat(sample.getRows().get(4)).startsWith(null, "😀".repeat(100) + "…", "secret");
  }

  @Test
  void aLargeTableIsDrawnFromAllOver() throws Exception {
    List<SpecificRecord> answers = answers(errand("shop", "big").setProfile(true).setSample(true));

    List<ColumnProfile> columns = ((Profile) answers.get(0)).getColumns();
    assertThat(columns.get(0).getDistinct()).contains(30_000L);
    assertThat(columns.get(0).getDrawn()).isBetween(4_500, 5_500);
    assertThat(Integer.parseInt(columns.get(0).getQuantiles().get(2))).isBetween(13_500, 16_500);
    assertThat(columns.get(0).getTop()).isEmpty();
    assertThat(columns.get(1).getNulls()).isEqualTo(3_000);
    assertThat((double) columns.get(1).getTop().get(0).getCount() / columns.get(1).getDrawn())
        .isCloseTo(2 / 3.0, within(0.05));
    assertThat(((Sample) answers.get(1)).getRows()).hasSize(10);
  }

  @Test
  void noValueIsReadThroughAView() throws Exception {
    assertThat(answers(errand("shop", "window_on").setProfile(true).setSample(true)))
        .hasSize(2)
        .allSatisfy(
            answer ->
                assertThat(answer.toString()).contains("views are not read").doesNotContain("web"));
  }

  private Screening screen(String table, ClassPattern... patterns) throws Exception {
    return (Screening)
        answers(errand("shop", table).setScreening(new ScreeningOrder("e1", List.of(patterns))))
            .get(0);
  }

  private static List<String> matchesIn(Screening screening) {
    return screening.getColumns().stream()
        .flatMap(
            column ->
                column.getMatches().stream()
                    .map(
                        found ->
                            String.join(
                                " ",
                                column.getName(),
                                found.getDataClass(),
                                found.getRows() + "/" + column.getSampled())))
        .toList();
  }

  @Test
  void theNewestRowsAreSampledForSensitiveValuesAndOnlyCountsComeBack() throws Exception {
    String phone = "13810000000 + n % 2 * 4800000000 + n * 37";
    run(
        "CREATE TABLE shop.people (id int PRIMARY KEY, whole bigint, rounded double precision, fixed decimal(20, 2), note text, late varchar(40), staff char(20), born date)",
        "INSERT INTO shop.people SELECT n, PHONE, PHONE, PHONE, concat('请拨', PHONE, ' ', repeat('.', 2000), ' far@example.com'), CASE WHEN n > 2900 THEN concat('u', n, '@example.com') END, concat('E-', n), NULL FROM "
                .replace("PHONE", phone)
            + numbers(3_000));

    Screening screening = screen("people", new ClassPattern("staff-number", "E-\\d+"));

    assertThat(matchesIn(screening))
        .containsExactly(
            "whole phone 1000/1000",
            "rounded phone 1000/1000",
            "fixed phone 1000/1000",
            "note phone 1000/1000",
            "late email 100/1000",
            "staff staff-number 1000/1000");
    assertThat(screening.getEdition()).isEqualTo("e1");
    assertThat(screening.getColumns()).extracting(ScreenedColumn::getName).doesNotContain("born");
    assertThat(screening.toString()).doesNotContain("1381", "1861", "example.com", "E-29");
  }

  @Test
  void aWideTableIsSampledWhole() throws Exception {
    String columns =
        IntStream.range(0, 230)
            .mapToObj(index -> "n AS c" + index)
            .collect(Collectors.joining(", "));
    run(
        "CREATE TABLE shop.wide AS SELECT "
            + columns
            + ", concat('u', n, '@example.com') AS mail FROM "
            + numbers(30));

    Screening screening = screen("wide");

    assertThat(screening.getColumns()).hasSize(231);
    assertThat(matchesIn(screening)).containsExactly("mail email 30/30");
  }

  @Test
  void oddNamesAreSampledAndWhatCannotBeIsAnsweredWithTheReason() throws Exception {
    assertThat(screen(ODD_TABLE).getColumns())
        .extracting(ScreenedColumn::getName)
        .startsWith("id", ODD_COLUMN);
    assertThat(screen("empty").getColumns())
        .extracting(ScreenedColumn::getSampled)
        .containsExactly(0);
    assertThat(screen("window_on").getFailure().orElseThrow()).contains("views are not read");
    assertThat(screen("big", new ClassPattern("new", "(?<=a)b")).getFailure().orElseThrow())
        .contains("upgrade it");
  }

  @Test
  void aHugeTableIsNotCounted() throws Exception {
    run("CREATE VIEW shop.huge AS SELECT a.id FROM shop.big a CROSS JOIN shop.big b");

    assertThat(counts(answers(errand("shop", "huge").setCount(true))))
        .containsExactly("it has over 5,000,000 rows, and a count would load the database");
  }

  @Test
  void aSecretColumnIsOnlyCounted() throws Exception {
    run(
        "CREATE TABLE shop.logins (login varchar(9), password_hash varchar(9), reset_token int)",
        "INSERT INTO shop.logins VALUES ('ann', 'sesame', 987654321)");

    List<SpecificRecord> answers =
        answers(errand("shop", "logins").setProfile(true).setSample(true));

    assertThat(answers)
        .allSatisfy(
            answer ->
                assertThat(answer.toString())
                    .contains("ann")
                    .doesNotContain("sesame", "987654321"));
    assertThat(((Profile) answers.get(0)).getColumns())
        .extracting(column -> column.getDistinct().orElse(null))
        .containsExactly(1L, 1L, 1L);
  }

  @Test
  void labelledColumnsAndRecognisedValuesDoNotLeaveTheSource() throws Exception {
    run(
        "CREATE TABLE shop.staff (pay int, note varchar(30))",
        "INSERT INTO shop.staff VALUES (987654, 'call 13912345678'), (987654, 'badge E123456'), (987654, 'plain')");

    List<SpecificRecord> answers =
        answers(
            errand("shop", "staff")
                .setProfile(true)
                .setSample(true)
                .setWithheld(List.of("pay"))
                .setWithheldPatterns(List.of(new ClassPattern("badge", "E\\d{6}"))));

    assertThat(answers)
        .hasSize(2)
        .allSatisfy(
            answer ->
                assertThat(answer.toString())
                    .contains("plain")
                    .doesNotContain("987654", "13912345678", "E123456"));
  }

  @Test
  void aPollThatRunsOutOfTimeIsTakenUpAfterTheSlowTable() throws Exception {
    SqlErrand.Builder slow = errand("shop", "slow").setSubject("slow").setCount(true);

    Asking round =
        Asking.poll(
            Map.of(SourceOption.FROM, url(), SourceOption.TIMEOUT, "3s"),
            slow,
            slow,
            errand("shop", "empty").setCount(true));

    assertThat(round.checkpoint(SqlSource.Place.class)).contains(new SqlSource.Place("slow"));
  }
}

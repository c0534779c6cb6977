package dev.wakeline.inventory.sql;

import dev.wakeline.detection.CustomPattern;
import dev.wakeline.detection.Detector;
import dev.wakeline.events.Withholding;
import dev.wakeline.events.inventory.ConditionResult;
import dev.wakeline.events.inventory.Inspection;
import dev.wakeline.events.inventory.Means;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import dev.wakeline.events.inventory.ScreenedColumn;
import dev.wakeline.events.inventory.Screening;
import dev.wakeline.events.inventory.ScreeningOrder;
import dev.wakeline.events.inventory.SqlErrand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.avro.specific.SpecificRecord;

/** Answers the questions of an errand. One that fails is answered with the reason. */
final class Answers {
  private static final int SAMPLE_ROWS = 10;
  private static final int DATABASE_COUNT_ROWS = 5_000_000;
  private static final Duration DATABASE_COUNT_TIME = Duration.ofSeconds(10);
  private static final Duration DATABASE_SCREENING_TIME = Duration.ofMinutes(1);

  private final SqlErrand errand;
  private final Dialect dialect;
  private final Server server;

  /** Makes one event. */
  interface Question {
    SpecificRecord answer(long startedAt) throws InterruptedException;
  }

  Answers(SqlErrand errand, Dialect dialect, Server server) {
    this.errand = errand;
    this.dialect = dialect;
    this.server = server;
  }

  List<Question> questions() {
    List<Question> questions = new ArrayList<>();
    if (errand.getCount()) {
      questions.add(this::count);
    }
    if (!errand.getConditions().isEmpty()) {
      questions.add(this::inspect);
    }
    if (errand.getProfile()) {
      questions.add(this::profile);
    }
    if (errand.getSample()) {
      questions.add(this::sample);
    }
    errand.getScreening().ifPresent(order -> questions.add(startedAt -> screen(order, startedAt)));
    return questions;
  }

  private Measurement count(long startedAt) throws InterruptedException {
    PartSize size = PartSize.newBuilder().setPartition(errand.getPartition()).build();
    try {
      Part part = Part.of(errand, dialect);
      if (!dialect.isWarehouse()) {
        spareTheDatabase(part);
      }
      size.setRows(Server.count(server.row(part.select(List.of(dialect.rowCount()))).get(0)));
    } catch (Unanswered why) {
      size.setRowsUnknown(why.reason());
    }
    return Measurement.newBuilder()
        .setSubject(errand.getSubject())
        .setMeans(Means.QUERY)
        .setStartedAt(startedAt)
        .setParts(List.of(size))
        .build();
  }

  /** Nobody asked for this count, and the database may be serving customers. */
  private void spareTheDatabase(Part part) throws Unanswered, InterruptedException {
    server.allowAtMost(DATABASE_COUNT_TIME);
    // The server's own estimate may be stale or missing, and this look ends by itself.
    String rowBeyond = part.select(List.of("1")) + " LIMIT 1 OFFSET " + DATABASE_COUNT_ROWS;
    if (dialect != Dialect.STANDARD && !server.rows(rowBeyond, 1).isEmpty()) {
      throw new Unanswered(
          String.format(
              Locale.ROOT,
              "it has over %,d rows, and a count would load the database",
              DATABASE_COUNT_ROWS));
    }
  }

  private Inspection inspect(long startedAt) throws InterruptedException {
    List<ConditionResult> results;
    try {
      results =
          Inspector.results(
              errand.getConditions(), Part.withColumns(errand, dialect, server), server);
    } catch (Unanswered why) {
      results =
          errand.getConditions().stream()
              .map(condition -> Inspector.failed(condition.getId(), why))
              .toList();
    }
    return new Inspection(errand.getSubject(), errand.getPartition(), startedAt, results);
  }

  private Profile profile(long startedAt) throws InterruptedException {
    Profile profile =
        new Profile(
            errand.getSubject(), errand.getPartition(), startedAt, 0L, List.of(), false, null);
    try {
      Profiler.fill(profile, ownRows(), server);
    } catch (Unanswered why) {
      profile.setFailure(why.reason());
    }
    return withholding().from(profile);
  }

  private Sample sample(long startedAt) throws InterruptedException {
    Sample sample =
        new Sample(
            errand.getSubject(), errand.getPartition(), startedAt, List.of(), List.of(), null);
    try {
      Part part = ownRows();
      List<Field> fields =
          part.fields().stream().filter(Field::mayBeShown).limit(Profiler.MAX_COLUMNS).toList();
      if (fields.isEmpty()) {
        throw new Unanswered("all its columns are binary, nested or secret");
      }
      sample.setRows(
          server.rows(
              part.select(fields.stream().map(Field::shown).toList()) + dialect.limit(SAMPLE_ROWS),
              SAMPLE_ROWS));
      sample.setColumns(fields.stream().map(Field::name).toList());
    } catch (Unanswered why) {
      sample.setFailure(why.reason());
    }
    return withholding().from(sample);
  }

  private Withholding withholding() {
    Detector detector =
        Detector.of(
            errand.getWithheldPatterns().stream()
                .map(one -> new CustomPattern(one.getName(), one.getRegex()))
                .toList());
    return new Withholding(
        errand.getWithheld()::contains, value -> !detector.find(value).isEmpty());
  }

  private Screening screen(ScreeningOrder order, long startedAt) throws InterruptedException {
    List<ScreenedColumn> columns = new ArrayList<>();
    String failure = null;
    try {
      if (!dialect.isWarehouse()) {
        server.allowAtMost(DATABASE_SCREENING_TIME);
      }
      new Screener(order).screen(ownRows(), primaryKey(), server, columns::add);
    } catch (Unanswered why) {
      failure = why.reason();
    }
    return new Screening(
        errand.getSubject(),
        errand.getPartition(),
        startedAt,
        order.getEdition(),
        columns,
        failure);
  }

  /** Its index leads to the newest rows. The first to come would be the same old ones each time. */
  private List<String> primaryKey() throws Unanswered, InterruptedException {
    List<String> key = new ArrayList<>();
    if (dialect == Dialect.MYSQL || dialect == Dialect.POSTGRESQL) {
      for (String column : server.primaryKey(Part.shelfOf(errand), Part.tableOf(errand))) {
        key.add(dialect.name(column));
      }
    }
    return key;
  }

  private Part ownRows() throws Unanswered, InterruptedException {
    server.requireTable(Part.shelfOf(errand), Part.tableOf(errand));
    return Part.withColumns(errand, dialect, server);
  }
}

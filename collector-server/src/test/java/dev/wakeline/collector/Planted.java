package dev.wakeline.collector;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A catalog with a sensitive value in each kind of stored text, all stored before any label. */
final class Planted {
  /** Each name tells where it was put. Only a label makes it sensitive, unlike the numbers. */
  static final Pattern VALUE = Pattern.compile("Zq[a-z]++|139123456\\d\\d|987654");

  static final List<String> VALUES =
      List.of(
          "Zqfilter",
          "Zqformer",
          "Zqvalues",
          "Zqlong",
          "Zqconstant",
          "Zqrow",
          "Zquncompiled",
          "Zqview",
          "Zqredefined",
          "Zqddl",
          "Zqpartition",
          "Zqplan",
          "Zqreplanned",
          "Zqcopy",
          "Zqtitle",
          "Zqattempt",
          "Zqreport",
          "Zqmetric",
          "Zqrule",
          "987654",
          "13912345601",
          "13912345602",
          "13912345603",
          "13912345604");

  static final List<String> TABLES =
      List.of("hr.staff", "hr.paid", "hr.chosen", "hr.by_name", "hr.frame", "hr.copy");

  final List<String> runs = new ArrayList<>();
  final String application;
  final String execution;
  private final TestCollector collector;
  private final Shop shop;
  private final Story story;

  Planted(TestCollector collector) {
    this.collector = collector;
    shop = new Shop(collector);
    story = shop.story;
    story.create("hr.staff", "id bigint", "name string", "salary int", "status string");
    story.create("hr.paid", "id bigint", "name string");
    story.create("hr.frame", "id bigint");
    story.create("hr.copy", "id bigint", "name string");
    story.create("hr.by_name", Story.partitioned("hr.by_name", "who"));
    statements();
    definitions();
    plans();

    Yarn yarn = new Yarn();
    Yarn.App app =
        yarn.start(story.now()).with(it -> it.setName("select id fr...Zqtitle'(Stage-1)"));
    application = app.id();
    Scheduler azkaban = new Scheduler();
    Scheduler.Going night =
        azkaban.flow("hr/daily", "pay").starts(story.now()).begins("pay", story.now());
    execution = night.id();
    failures(app, night);
    app.ends(story.now(), 1);
    night.finishes(
        "pay",
        story.now(),
        it -> it.setState(ExecutionState.FAILED).setFailure("Bad row [Zqattempt]"));
    night.ends(story.now(), ExecutionState.FAILED);
    collector.setTime(story.now());
    collector.send(story);
    collector.send(yarn.story());
    collector.send(azkaban.story());
    typed();
  }

  private void statements() {
    for (String name : List.of("Zqformer", "Zqfilter")) {
      story.nextDay();
      run(
          "INSERT OVERWRITE TABLE hr.paid SELECT id, coalesce(name, 'Zqconstant') FROM hr.staff WHERE status = 'paid' AND name <> '"
              + name
              + "' AND salary < 987654");
    }
    run("INSERT INTO TABLE hr.staff VALUES (1, 'Zqvalues', 987654, 'new')");
    run("SELECT id FROM hr.staff WHERE name = 'Zqlong'" + " OR id = 1".repeat(1_000));
    run("SELECT uid FROM ods.users WHERE city = '13912345601' -- asked by 13912345602");
    for (String partition : List.of("who=Zqpartition", "who=Zqpartition two")) {
      runs.add(
          story.overwrite("hr.by_name").from("ods.users").partition(partition).rows(1).succeeds());
    }
  }

  private void definitions() {
    shop.view("hr.chosen", "SELECT id FROM hr.staff WHERE name = 'Zqview'", "id bigint");
    story.after(Duration.ofHours(1));
    story.alter(
        "hr.chosen",
        TableDefinition.newBuilder(Story.definition(TableType.VIEW, null))
            .setColumns(List.of(new Column("key", "bigint", null)))
            .setViewText("SELECT id AS key FROM hr.staff WHERE name = 'Zqredefined'")
            .build());
    String drop =
        story
            .statement("ALTER TABLE hr.by_name DROP PARTITION (who = 'Zqddl')")
            .writing("hr.by_name", WriteMode.METADATA)
            .succeeds();
    runs.add(drop);
    story.emit(
        Ddl.newBuilder()
            .setChanges(
                List.of(
                    Story.change(ChangeType.TRUNCATE, "hr.by_name")
                        .setPartitions(List.of(new Partition("who=Zqpartition", null)))
                        .setPartitionCount(1)
                        .build()))
            .setStartedAt(story.now().toEpochMilli())
            .setRunId(drop)
            .build());
  }

  /** As Spark and DataX report them. */
  private void plans() {
    for (String name : List.of("Zqplan", "Zqreplanned")) {
      story.nextDay();
      DerivedColumn id =
          new DerivedColumn("id", List.of(new ColumnRef(0, "name")), "instr(name, '" + name + "')");
      runs.add(
          story
              .overwrite("hr.frame")
              .from("hr.staff")
              .deriving(new Derivation(List.of(0), List.of(id), List.of()))
              .with(run -> run.setEngine("spark").setApplicationName("look up 13912345603"))
              .saying("")
              .succeeds());
    }
    ObjectName query =
        new ObjectName(
            ObjectType.JDBC_QUERY,
            "SELECT id, name FROM staff WHERE id = 13912345604",
            "jdbc:mysql://db1:3306/hr");
    DerivedColumn name =
        new DerivedColumn("name", List.of(new ColumnRef(0, "name")), "nvl(name, 'Zqcopy')");
    runs.add(
        story
            .overwrite("hr.copy")
            .reading(Input.newBuilder().setObject(query).setResultColumns(List.of("id", "name")))
            .deriving(new Derivation(List.of(0), List.of(name), List.of()))
            .with(run -> run.setEngine("datax"))
            .succeeds());
  }

  private void failures(Yarn.App app, Scheduler.Going night) {
    String uncompiled =
        story.statement("SELECT nmae FROM hr.staff WHERE name = 'Zquncompiled'").fails();
    String failed =
        shop.statement(
                "INSERT OVERWRITE TABLE hr.paid SELECT id, name FROM hr.staff WHERE name = 'Zqfilter'")
            .with(app.tasks(1).andThen(night.under("pay")))
            .hangs();
    Run begun = (Run) story.bodyOf(story.events().get(story.events().size() - 1));
    story.emit(
        Run.newBuilder(begun)
            .setStatus(RunStatus.FAILED)
            .setEndedAt(story.now().toEpochMilli())
            .setFailure("Hive Runtime Error while processing row {\"name\":\"Zqrow\"}")
            .build());
    runs.addAll(List.of(uncompiled, failed));
  }

  private void typed() {
    new Declared(collector)
        .after(
            story,
            "- {report: bi/pay, dialect: presto, sql: \"SELECT id FROM hr.staff WHERE name = 'Zqreport'\"}");
    Bill api = new Bill(collector);
    api.expect(
        200,
        "POST",
        "metrics",
        Map.of(
            "name",
            "Pay",
            "columns",
            List.of("hr.paid.name"),
            "sql",
            "SELECT 1 FROM staff WHERE name = 'Zqmetric'"));
    api.expect(
        200,
        "POST",
        "quality/rules",
        Map.of(
            "urn",
            TestCollector.urn("hr.staff"),
            "kind",
            "allowed",
            "columns",
            "name",
            "values",
            "Zqrule"));
    collector.setTime(story.after(Duration.ofHours(1)).now());
    collector.judgeWhatIsDue();
  }

  void label() {
    LabelFixture.label(collector, "hr.staff", "name", "phone");
    LabelFixture.label(collector, "hr.staff", "salary", "bank-card");
    LabelFixture.label(collector, "hr.by_name", "who", "phone");
    LabelFixture.label(collector, "hr.copy", "name", "phone");
  }

  private void run(String sql) {
    runs.add(shop.statement(sql).succeeds());
  }
}

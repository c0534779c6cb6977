package dev.wakeline.collector;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Partition;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.Source;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.avro.specific.SpecificRecord;

/** Writes the events that a hook would send for some statements, keeping a small metastore. */
public final class Story {
  public static final Instant START = Instant.parse("2026-03-01T00:00:00Z");
  public static final String WAREHOUSE = "hdfs://ns1/warehouse/";

  private static final Duration STEP = Duration.ofSeconds(1);

  private final Source source;
  private final List<Envelope> events = new ArrayList<>();
  private final Map<String, TableDefinition> tables = new HashMap<>();
  private final Map<String, List<String>> viewSources = new HashMap<>();
  private final Map<String, SpecificRecord> bodies = new HashMap<>();
  private Instant now = START;
  private String session = "session-0";
  private String user = "etl";
  private String job;
  private int count;
  private Consumer<Run.Builder> surroundings = run -> {};

  public Story() {
    this("hs2-a", "default");
  }

  public Story(String sourceId, String cluster) {
    this(sourceId, cluster, "hive-hook");
  }

  public Story(String sourceId, String cluster, String type) {
    source = new Source(sourceId, type, sourceId + ".example", cluster, "0.1", "Hive 4.0.1");
  }

  public List<Envelope> events() {
    return List.copyOf(events);
  }

  /** Null for another story's event. */
  public SpecificRecord bodyOf(Envelope event) {
    return bodies.get(event.getId());
  }

  public Instant now() {
    return now;
  }

  /** Lets time pass, and goes on in a new session. */
  public Story after(Duration pause) {
    session = "session-" + ++count;
    return pause(pause);
  }

  public Story pause(Duration pause) {
    now = now.plus(pause);
    return this;
  }

  public Story nextDay() {
    return after(Duration.ofDays(1));
  }

  public Story as(String newUser) {
    user = newUser;
    return this;
  }

  public Story inJob(String name) {
    job = name;
    return this;
  }

  /** Each statement from now on gets these details, such as its scheduler's job. */
  public Story under(Consumer<Run.Builder> details) {
    surroundings = details;
    return this;
  }

  public Envelope emit(SpecificRecord body) {
    Envelope event = BatchFormat.envelope(source, events.size() + 1, now.toEpochMilli(), body);
    events.add(event);
    bodies.put(event.getId(), body);
    return event;
  }

  public static TableDefinition definition(TableType type, String location, String... columns) {
    List<Column> fields =
        Arrays.stream(columns.length == 0 ? new String[] {"id bigint"} : columns)
            .map(column -> Splitter.on(' ').limit(3).splitToList(column))
            .map(parts -> new Column(parts.get(0), parts.get(1), Iterables.get(parts, 2, null)))
            .toList();
    return TableDefinition.newBuilder()
        .setType(type)
        .setColumns(fields)
        .setLocation(location)
        .build();
  }

  public static TableDefinition managed(String table, String... columns) {
    return definition(TableType.MANAGED, locationOf(table), columns);
  }

  public static TableDefinition partitioned(String table, String key) {
    return TableDefinition.newBuilder(managed(table))
        .setPartitionColumns(List.of(new Column(key, "string", null)))
        .build();
  }

  public static String locationOf(String table) {
    return WAREHOUSE + table.toLowerCase(Locale.ROOT).replace(".", ".db/");
  }

  /** A table from before the hook. Any table that is used without being made is one too. */
  public void existing(String table, TableDefinition definition) {
    tables.put(table, definition);
  }

  public void existingView(String view, String... sources) {
    existing(view, definition(TableType.VIEW, null));
    viewSources.put(view, List.of(sources));
  }

  public void create(String table, String... columns) {
    create(table, managed(table, columns));
  }

  public void create(String table, TableDefinition definition) {
    statement("CREATE TABLE " + table).making(table, WriteMode.CREATE, definition).succeeds();
  }

  public void createExternal(String table, String location) {
    create(table, definition(TableType.EXTERNAL, location));
  }

  public void createView(String view, String... sources) {
    createView(view, "SELECT id FROM " + sources[0], List.of(), sources);
  }

  public void createView(String view, String query, List<String> columns, String... sources) {
    TableDefinition definition = definition(TableType.VIEW, null, columns.toArray(String[]::new));
    definition.setViewText(query);
    statement("")
        .making(view, WriteMode.DEFINE_VIEW, definition)
        .from(sources)
        .saying("CREATE VIEW " + view + " AS " + query)
        .succeeds();
    viewSources.put(view, List.of(sources));
  }

  public Statement ctas(String table, String... columns) {
    return statement("CREATE TABLE " + table + " AS SELECT *")
        .making(table, WriteMode.OVERWRITE, managed(table, columns));
  }

  public Statement overwrite(String target) {
    return statement("INSERT OVERWRITE " + target + " SELECT *")
        .writing(target, WriteMode.OVERWRITE);
  }

  public Statement append(String target) {
    return statement("INSERT INTO " + target + " SELECT *").writing(target, WriteMode.APPEND);
  }

  public Statement select() {
    return statement("SELECT *");
  }

  public Statement load(String path, String table, WriteMode mode) {
    return statement("LOAD DATA INPATH '" + path + "' INTO " + table)
        .writing(table, mode)
        .moving(path);
  }

  public void alter(String table, TableDefinition after) {
    Statement alter = statement("ALTER TABLE " + table).writing(table, WriteMode.METADATA);
    alter.changing(change(ChangeType.ALTER, table).setAfter(after)).succeeds();
    tables.put(table, after);
  }

  public void setPartition(ChangeType type, String table, String partition, String location) {
    Statement alter =
        statement("ALTER TABLE " + table + " PARTITION").writing(table, WriteMode.METADATA);
    alter
        .changing(change(type, table).setPartitions(List.of(new Partition(partition, location))))
        .succeeds();
  }

  public void drop(String table) {
    statement("DROP TABLE " + table)
        .writing(table, WriteMode.METADATA)
        .changing(change(ChangeType.DROP, table))
        .succeeds();
    tables.remove(table);
  }

  public void dropIfPresent(String table) {
    statement("DROP TABLE IF EXISTS " + table)
        .changing(change(ChangeType.DROP_IF_PRESENT, table))
        .succeeds();
    tables.remove(table);
  }

  public void rename(String from, String to) {
    TableDefinition.Builder after = TableDefinition.newBuilder(current(from));
    boolean dataMoves = current(from).getType() == TableType.MANAGED;
    Statement rename = statement("ALTER TABLE " + from + " RENAME TO " + to).moving(from);
    rename.outputs.add(Output.newBuilder().setObject(object(to)).setMode(WriteMode.OVERWRITE));
    TableDefinition reported = dataMoves ? after.setLocation(null).build() : after.build();
    rename.changing(change(ChangeType.RENAME, from).setNewName(to).setAfter(reported)).succeeds();
    tables.put(to, dataMoves ? after.setLocation(locationOf(to)).build() : reported);
    tables.remove(from);
  }

  public Statement statement(String text) {
    return new Statement(text);
  }

  /** Reports a change with no run behind it. */
  public Envelope tell(TableChange.Builder change) {
    return emit(
        Ddl.newBuilder()
            .setChanges(List.of(change.build()))
            .setStartedAt(now.toEpochMilli())
            .setUser(user)
            .build());
  }

  public static TableChange.Builder change(ChangeType type, String table) {
    return TableChange.newBuilder().setType(type).setTable(table);
  }

  /** A name with a slash is a path, and one in the database "temp" a temporary table. */
  private static ObjectName object(String name) {
    ObjectType table = name.startsWith("temp.") ? ObjectType.TEMPORARY_TABLE : ObjectType.TABLE;
    return new ObjectName(name.contains("/") ? ObjectType.PATH : table, name, null);
  }

  private TableDefinition current(String name) {
    return name.contains("/") ? null : tables.computeIfAbsent(name, Story::managed);
  }

  /** One statement. It is sent by {@link #succeeds}, {@link #fails} or {@link #hangs}. */
  public final class Statement {
    private final Run.Builder run = Run.newBuilder().setEngine("hive");
    private final List<Input> inputs = new ArrayList<>();
    private final List<Output.Builder> outputs = new ArrayList<>();
    private final List<TableChange> changes = new ArrayList<>();
    private String text;
    private Long rows;
    private List<Long> rowsOfEach = List.of();
    private Long startedAt;
    private Duration length = STEP;

    private Statement(String text) {
      this.text = text;
      surroundings.accept(run);
    }

    public Statement from(String... names) {
      text += " FROM " + String.join(", ", names);
      Arrays.stream(names).forEach(name -> read(name, null));
      return this;
    }

    /** Gives it this text, whatever it was said to read. */
    public Statement saying(String sql) {
      text = sql;
      return this;
    }

    /** Makes it a Spark run with no text, which gives each column of its output these sources. */
    public Statement deriving(Derivation derivation) {
      text = null;
      run.setEngine("spark");
      outputs.get(0).setDerivation(derivation);
      return this;
    }

    /** A Spark run whose id comes from the ids of all that it reads, by this expression. */
    public Statement derivingId(String expression) {
      List<Integer> direct =
          IntStream.range(0, inputs.size())
              .filter(at -> inputs.get(at).getDirect())
              .boxed()
              .toList();
      List<ColumnRef> ids = direct.stream().map(at -> new ColumnRef(at, "id")).toList();
      return deriving(
          new Derivation(direct, List.of(new DerivedColumn("id", ids, expression)), List.of()));
    }

    public Statement reading(Input.Builder input) {
      inputs.add(input.build());
      return this;
    }

    public Statement writing(Output.Builder output) {
      outputs.add(output);
      return this;
    }

    private void read(String name, String view) {
      inputs.add(
          input(name)
              .setDirect(view == null)
              .setViews(view == null ? List.of() : List.of(view))
              .build());
      viewSources.getOrDefault(name, List.of()).forEach(base -> read(base, name));
    }

    public Statement fromPartition(String table, String partition, String location) {
      inputs.add(input(table).setPartitions(List.of(new Partition(partition, location))).build());
      return this;
    }

    private Statement moving(String name) {
      inputs.add(input(name).setMoved(true).build());
      return this;
    }

    private Input.Builder input(String name) {
      return Input.newBuilder().setObject(object(name)).setDefinition(current(name));
    }

    public Statement writing(String name, WriteMode mode) {
      outputs.add(
          Output.newBuilder().setObject(object(name)).setMode(mode).setDefinition(current(name)));
      return this;
    }

    private Statement making(String table, WriteMode mode, TableDefinition definition) {
      outputs.add(
          Output.newBuilder().setObject(object(table)).setMode(mode).setPlanned(definition));
      return changing(change(ChangeType.CREATE, table).setAfter(definition));
    }

    private Statement changing(TableChange.Builder change) {
      if (object(change.getTable()).getType() == ObjectType.TABLE) {
        changes.add(change.build());
      }
      return this;
    }

    public Statement partition(String name) {
      outputs
          .get(0)
          .setPartitions(List.of(new Partition(name, null)))
          .setPartitionCount(1)
          .setStaticPartition(name);
      return this;
    }

    public Statement where(String condition) {
      text += " WHERE " + condition;
      return this;
    }

    public Statement rows(long written) {
      rows = written;
      return this;
    }

    public Statement rowsOfEach(Long... written) {
      rowsOfEach = Arrays.asList(written);
      return this;
    }

    public Statement startedAt(long millis) {
      startedAt = millis;
      return this;
    }

    public Statement taking(Duration duration) {
      length = duration;
      return this;
    }

    public Statement with(Consumer<Run.Builder> details) {
      details.accept(run);
      return this;
    }

    /** Each of these three returns the run's id. */
    public String succeeds() {
      hangs();
      if (!changes.isEmpty()) {
        emit(new Ddl(changes, run.getStartedAt(), run.getId(), session, user, null, List.of()));
      }
      changes.stream()
          .filter(change -> change.getType() == ChangeType.CREATE)
          .forEach(change -> tables.put(change.getTable(), change.getAfter().orElseThrow()));
      run.setOutputs(
          outputs.stream()
              .map(
                  output ->
                      output
                          .setRows(Iterables.get(rowsOfEach, outputs.indexOf(output), rows))
                          .build())
              .toList());
      return end(RunStatus.SUCCEEDED);
    }

    public String fails() {
      hangs();
      run.setFailure("Execution Error, return code 2");
      return end(RunStatus.FAILED);
    }

    public String hangs() {
      run.setId(source.getId() + "-query-" + ++count)
          .setStatus(RunStatus.RUNNING)
          .setStartedAt(Objects.requireNonNullElse(startedAt, now.toEpochMilli()))
          .setUser(user)
          .setJob(job)
          .setSessionId(session)
          .setStatement(text)
          .setInputs(inputs)
          .setOutputs(outputs.stream().map(Output.Builder::build).toList());
      emit(run.build());
      pause(length);
      return run.getId();
    }

    private String end(RunStatus status) {
      emit(run.setStatus(status).setEndedAt(now.toEpochMilli()).build());
      pause(STEP);
      return run.getId();
    }
  }
}

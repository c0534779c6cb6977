package dev.wakeline.collector.sync;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Moves;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.labels.TableLabels;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.sync.SyncPlan.Fate;
import dev.wakeline.collector.sync.SyncPlan.Origin;
import dev.wakeline.events.CopyJob;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the plan for one question from the catalog as it is now. */
public final class SyncPlans {
  private static final int MAX_OWN_CHANNELS = 4;

  private record Table(Dataset dataset, Definition definition) {}

  private final SyncQuestion asked;
  private final Sql sql;
  private final Instant now;
  private final Account account = new Account();
  private final Table source;
  private final Optional<Table> target;
  private final Optional<SeenJob> seen;

  private SyncPlans(SyncQuestion asked, Sql sql, Instant now) {
    this.asked = asked;
    this.sql = sql;
    this.now = now;
    Dataset from = moved(new DatasetQuery(asked.from(), null).get(sql));
    if (from.dropped()) {
      throw Refusal.of("The source has been dropped.");
    }
    Optional<Dataset> to =
        new DatasetQuery(asked.to(), null)
            .find(sql)
            .map(this::moved)
            .filter(table -> !table.dropped());
    this.source = table(from, asked.from());
    this.target = to.map(dataset -> table(dataset, asked.to()));
    this.seen = to.flatMap(dataset -> new SeenJobs(sql).between(from, dataset));
  }

  public static SyncPlan answer(Parameters parameters, Sql sql, Clock clock) {
    Instant now = clock.instant();
    return new SyncPlans(SyncQuestion.from(parameters, sql, now), sql, now).plan();
  }

  /** A server that a table has left often keeps its copy, which the catalog then has as well. */
  private Dataset moved(Dataset table) {
    Urn address = new Moves(new Bindings(sql).rules()).followed(table, now);
    return TypedTables.isInMySql(table.urn()) && !address.equals(table.urn())
        ? new DatasetQuery(address, null).find(sql).orElse(table)
        : table;
  }

  private Table table(Dataset dataset, Urn askedFor) {
    if (!dataset.urn().scheme().equals(askedFor.scheme())) {
      throw Refusal.of("The table has moved to another kind of system: " + dataset.urn());
    }
    Definition definition =
        new Definitions(sql)
            .of(dataset)
            .filter(known -> !known.columns().isEmpty())
            .orElseThrow(
                () ->
                    Refusal.of(
                        "The columns of a table are not known. Take an inventory of its server or metastore: "
                            + dataset.urn()));
    return new Table(dataset, definition);
  }

  private SyncPlan plan() {
    Ends ends = ends();
    JobFile file =
        asked.isIntoHive()
            ? new IntoHive(ends, asked, seen, account).job()
            : new IntoMySql(ends, asked, account).job();
    remarkOnColumns(ends.matches());
    if (target.isEmpty()) {
      account.remark(Remark.NEW_TARGET);
    }
    if (seen.filter(SeenJob::ranSql).isPresent()) {
      account.remark(Remark.LAST_JOB_RAN_SQL);
    }
    JsonNode job = file.toJson(channels(ends), account.notes());
    Urn from = source.dataset().urn();
    Urn to = target.map(table -> table.dataset().urn()).orElse(asked.to());
    return new SyncPlan(
        from,
        to,
        target.isPresent(),
        job,
        JobFile.variablesIn(job),
        createTable(ends),
        asked.isIntoHive() ? Statements.addPartition(to, ends.folder()) : null,
        account.notes(),
        account.columns(ends.matches()),
        account.settings(),
        ends.mySql().tables().size(),
        ends.mySql().moves(asked.isIntoHive() ? from : to, now),
        seen.map(last -> lastJob(last, file, ends)).orElse(null));
  }

  private Ends ends() {
    List<Field> columns = source.definition().columns();
    for (String name : asked.skip()) {
      if (source.definition().lacks(name)) {
        throw Refusal.of("skip: the source has no column called: " + name);
      }
    }
    List<Field> targetColumns =
        target
            .map(table -> table.definition().columns())
            .orElseGet(() -> matchingColumns(List.copyOf(asked.partition().keySet())));
    List<Match> matches = Match.byName(columns, targetColumns, asked.skip());
    if (matches.stream().noneMatch(Match::isCopied)) {
      throw Refusal.of("The two tables have no column of the same name to copy.");
    }
    Optional<Table> inMySql = asked.isIntoHive() ? Optional.of(source) : target;
    MySqlTables mySql =
        inMySql
            .map(table -> MySqlTables.of(table.dataset(), table.definition(), sql, now, account))
            .orElseGet(() -> MySqlTables.ofNew(asked.to(), sql, now));
    HiveTable hive =
        (asked.isIntoHive() ? target : Optional.of(source))
            .map(this::inHive)
            .orElseGet(() -> HiveTable.toBeMade(asked.to(), targetColumns));
    // A job that failed may have done so because its settings were wrong.
    Map<String, String> proven =
        seen.filter(job -> job.run().succeeded()).map(SeenJob::options).orElse(Map.of());
    return new Ends(
        mySql,
        hive,
        FileFormat.of(hive, asked, proven, account),
        Folder.of(hive, asked, mySql.rules(), account),
        matches);
  }

  private HiveTable inHive(Table table) {
    Definition definition = table.definition();
    if (definition.type().endsWith("view")) {
      throw Refusal.of(
          "DataX works on a table's files, and this is a view: " + table.dataset().urn());
    }
    Bindings bindings = new Bindings(sql);
    return new HiveTable(
        table.dataset().urn(),
        true,
        definition.columns(),
        Optional.ofNullable(definition.format()),
        new StoredLayouts(sql).of(table.dataset(), definition),
        // A rename may have moved the files without telling where to.
        Optional.ofNullable(definition.location())
            .map(bindings.rules()::spelling)
            .filter(at -> bindings.tablesAt(at, Times.FOREVER - 1).contains(table.dataset().id())));
  }

  private List<Field> matchingColumns(List<String> partitionKeys) {
    return asked.isIntoHive()
        ? Statements.hiveColumnsFor(source.definition(), partitionKeys, asked.skip())
        : Statements.mySqlColumnsFor(source.definition(), asked.skip());
  }

  private void remarkOnColumns(List<Match> matches) {
    TableLabels labels = new Labels(sql).on(source.dataset());
    Remark sensitive = asked.isIntoHive() ? Remark.SENSITIVE_COPY : Remark.SENSITIVE_EXPORT;
    if (!labels.mayHold().isEmpty()) {
      account.remark(
          Remark.MAY_BE_SENSITIVE,
          labels.mayHold().stream().map(Label::dataClass).distinct().toArray(String[]::new));
    }
    for (Match match : matches) {
      if (match.isCopied() && !labels.on(match.name()).isEmpty()) {
        account.remarkOn(match.name(), sensitive);
      }
      if (asked.skip().contains(match.name())) {
        account.remark(Remark.SKIPPED, match.name());
      } else if (match.fate() == Fate.NOT_COPIED) {
        account.remark(Remark.NOT_COPIED, match.name());
      }
    }
  }

  private int channels(Ends ends) {
    Optional<Integer> last =
        seen.flatMap(SeenJob::setup).flatMap(CopyJob::getChannels).filter(count -> count > 0);
    int channels = last.orElse(Math.min(ends.mySql().tables().size(), MAX_OWN_CHANNELS));
    account.setting(
        "channel", Integer.toString(channels), last.isPresent() ? Origin.LAST_JOB : Origin.DEFAULT);
    return channels;
  }

  /** For a target that exists it is only for comparison, so an odd name stops nothing. */
  private @Nullable String createTable(Ends ends) {
    List<Field> columns = matchingColumns(ends.hive().partitionKeys());
    String comment = source.definition().comment();
    try {
      return asked.isIntoHive()
          ? Statements.createInHive(
              ends.hive().urn(),
              columns,
              comment,
              ends.format(),
              ends.hive().location().or(asked::location))
          : Statements.createInMySql(ends.mySql().tables().get(0), columns, comment);
    } catch (Problem refused) {
      if (target.isEmpty()) {
        throw refused;
      }
      return null;
    }
  }

  private SyncPlan.LastJob lastJob(SeenJob job, JobFile file, Ends ends) {
    ReportedRun run = job.run();
    var origin = new ResolvedRuns(sql).get(run.facts().getId()).origin();
    return new SyncPlan.LastJob(
        run.facts().getId(),
        Instant.ofEpochMilli(run.startedAt()),
        run.succeeded(),
        run.facts().getApplicationName().map(name -> StoredText.title(name).shown()).orElse(null),
        job.setup().isPresent(),
        JobDiff.between(job, file, ends, text -> StoredText.statement(text, origin).shown()));
  }
}

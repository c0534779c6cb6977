package dev.wakeline.collector.readers;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.function.Function;

/** The API's route for who read or changed a table. */
public final class HistoryRoutes {
  public static final String PATH = "/api/v1/access/history";

  private static final int MAX_LINES_IN_A_FILE = 200_000;

  /** A long file is read in parts, so that it does not keep a reader from everyone else. */
  private static final int LINES_AT_ONCE = 2000;

  private final Database database;
  private final Clock clock;

  public HistoryRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get(PATH, this::answer, Access.ADMINISTER);
  }

  private void answer(Context context) {
    Parameters asked = new Parameters(context);
    HistoryQuery query = HistoryQuery.of(asked, clock);
    if (Csv.isWanted(asked)) {
      csvOf(query).send(context, "access-history.csv");
    } else {
      context.json(read(query, history -> history.report(Paging.from(asked))));
    }
  }

  private Csv csvOf(HistoryQuery query) {
    if (read(query, history -> history.exceeds(MAX_LINES_IN_A_FILE))) {
      throw Problem.tooLarge("A file holds up to 200,000 lines. Ask for fewer days.");
    }
    HistoryCsv file = new HistoryCsv();
    read(query, History::gaps).forEach(file::add);
    String cursor = null;
    do {
      Paging part = new Paging(LINES_AT_ONCE, cursor);
      Page<Entry> entries = read(query, history -> history.entries(part));
      entries.items().forEach(file::add);
      cursor = entries.next();
    } while (cursor != null);
    return file.csv();
  }

  private <T> T read(HistoryQuery query, Function<History, T> reader) {
    return database.read(sql -> reader.apply(new History(query, sql, clock)));
  }
}

package dev.wakeline.collector.audit;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** The API's route for the audit log. */
public final class AuditRoutes {
  public static final String PATH = "/api/v1/audit";

  private static final int MAX_LINES_IN_A_FILE = 100_000;

  private AuditRoutes() {}

  public static void register(RoutesConfig routes, Database database) {
    routes.get(PATH, context -> answer(context, database), Access.ADMINISTER);
  }

  private static void answer(Context context, Database database) {
    Parameters asked = new Parameters(context);
    AuditQuery query = AuditQuery.from(asked);
    boolean asCsv = Csv.isWanted(asked);
    Paging paging = asCsv ? Paging.first(MAX_LINES_IN_A_FILE) : Paging.from(asked);
    Page<AuditEntry> lines = database.read(sql -> new AuditLog(sql).list(query, paging));
    if (asCsv) {
      csvOf(lines).send(context, "audit.csv");
    } else {
      context.json(lines);
    }
  }

  private static Csv csvOf(Page<AuditEntry> lines) {
    if (lines.next() != null) {
      throw Problem.tooLarge("A file holds up to 100,000 lines. Ask for fewer days.");
    }
    Csv csv = new Csv();
    csv.row("time", "kind", "person", "subject", "summary", "via", "address");
    for (AuditEntry line : lines.items()) {
      csv.row(
          line.time(),
          line.kind().lowerCase(),
          line.person(),
          line.subject(),
          line.summary(),
          line.via(),
          line.address());
    }
    return csv;
  }
}

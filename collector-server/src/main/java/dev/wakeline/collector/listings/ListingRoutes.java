package dev.wakeline.collector.listings;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The API's route by which an admin says that a short listing is true. */
public final class ListingRoutes {
  private static final Pattern ID = Pattern.compile("\\p{XDigit}{32}");

  /** Brings the catalog up to date with a listing, in the caller's transaction. */
  public interface Projecting {
    void apply(Sql sql, long series, long startedAt);
  }

  private final Database database;
  private final Projecting projecting;

  public ListingRoutes(Database database, Projecting projecting) {
    this.database = database;
    this.projecting = projecting;
  }

  public void register(RoutesConfig routes) {
    routes.post(
        "/api/v1/listing/accept", context -> context.json(Map.of("dropped", accept(context))));
    routes.post(
        "/coverage/accept",
        context -> {
          accept(context);
          context.redirect("/coverage", HttpStatus.SEE_OTHER);
        });
  }

  /** Returns how many tables it lacks. */
  @CanIgnoreReturnValue
  private int accept(Context context) {
    String id = new Parameters(context).required("id", Function.identity());
    if (!ID.matcher(id).matches()) {
      throw notFound();
    }
    long series = HexFormat.fromHexDigitsToLong(id, 0, 16);
    long startedAt = HexFormat.fromHexDigitsToLong(id, 16, 32);
    int dropped =
        database.write(
            sql -> {
              int missing =
                  sql.first(
                          "SELECT missing FROM listings WHERE series = ? AND started_at = ?",
                          Row::integer,
                          series,
                          startedAt)
                      .orElseThrow(ListingRoutes::notFound);
              sql.update(
                  "INSERT INTO accepted_listings VALUES (?, ?) ON CONFLICT DO NOTHING",
                  series,
                  startedAt);
              projecting.apply(sql, series, startedAt);
              return missing;
            });
    new Edit("listing " + id, "accepted the listing; tables dropped: " + dropped).attachTo(context);
    return dropped;
  }

  private static Problem notFound() {
    return Problem.notFound(
        "No listing has that id. The coverage report names those that are held.");
  }
}

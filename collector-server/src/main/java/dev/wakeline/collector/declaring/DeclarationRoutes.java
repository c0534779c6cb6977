package dev.wakeline.collector.declaring;

import com.google.common.base.Strings;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** The API's routes for declared lineage. */
public final class DeclarationRoutes {
  private DeclarationRoutes() {}

  public static void register(RoutesConfig routes, Database database, Declarer declarer) {
    routes.get(
        "/api/v1/declarations",
        context -> {
          Parameters parameters = new Parameters(context);
          context.json(
              database.read(
                  sql ->
                      new DeclarationViews(sql)
                          .list(parameters.flag("doubted"), Paging.from(parameters))));
        });
    routes.post(
        "/api/v1/declarations",
        context -> {
          List<Declarer.Outcome> outcomes = declarer.declare(fileIn(context));
          outcomes.forEach(outcome -> outcome.attachEditTo(context));
          context.json(new Page<>(outcomes, null));
        },
        Access.EDIT);
    routes.get(
        "/api/v1/declaration",
        context ->
            context.json(database.read(sql -> new DeclarationViews(sql).get(nameIn(context)))));
    routes.delete(
        "/api/v1/declaration",
        context -> context.json(declarer.withdraw(nameIn(context)).attachEditTo(context)),
        Access.EDIT);
  }

  private static List<Declaration> fileIn(Context context) throws IOException {
    return DeclarationFile.read(
        context.bodyInputStream().readNBytes(DeclarationFile.MAX_BYTES + 1),
        Strings.nullToEmpty(context.contentType()).startsWith("application/json"));
  }

  private static String nameIn(Context context) {
    return new Parameters(context).required("name", Function.identity());
  }
}

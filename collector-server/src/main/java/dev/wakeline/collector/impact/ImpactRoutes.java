package dev.wakeline.collector.impact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Clock;
import java.util.function.Function;

/** The API's routes that judge a change before it is made. */
public final class ImpactRoutes {

  private final Database database;
  private final Clock clock;

  public ImpactRoutes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  public void register(RoutesConfig routes) {
    routes.get("/api/v1/impact", this::impact);
    routes.post("/api/v1/check", this::check, Access.VIEW);
  }

  private void impact(Context context) {
    Parameters parameters = new Parameters(context);
    parameters.required("change", Function.identity());
    WhatIf question = WhatIf.from(parameters);
    boolean asCsv = Csv.isWanted(parameters);
    WhatIf.Answer answer =
        database.read(
            sql -> question.about(WhatIf.tableIn(parameters, sql), sql).answer(sql, clock));
    if (asCsv) {
      ImpactCsv.of(answer)
          .send(context, "impact-%s.csv".formatted(answer.urn().name().replaceAll("[^\\w.]", "_")));
    } else {
      context.json(answer);
    }
  }

  private void check(Context context) throws IOException {
    byte[] body = context.bodyInputStream().readNBytes(ScriptCheck.MAX_BYTES + 1);
    if (body.length > ScriptCheck.MAX_BYTES) {
      throw ScriptCheck.tooLarge();
    }
    String script = textOf(body);
    context.json(
        database.read(
            sql -> ScriptCheck.of(script, new Parameters(context)::optional, sql, clock)));
  }

  private static String textOf(byte[] body) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString();
    } catch (CharacterCodingException e) {
      throw Problem.badRequest("The script is not UTF-8 text. Save it as UTF-8.");
    }
  }
}

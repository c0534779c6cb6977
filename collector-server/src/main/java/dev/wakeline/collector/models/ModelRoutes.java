package dev.wakeline.collector.models;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Strings;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.http.ReadRoutes;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The API's routes for models and joins. */
public final class ModelRoutes {
  /** A dataset's joins, and the names of the models that hold it. */
  record OfDataset(List<JoinView> items, List<String> models) {}

  /** A request's body, in which any field may be left out. */
  record Body(
      @Nullable String name,
      @Nullable String description,
      @Nullable Integer revision,
      @Nullable List<@Nullable String> tables) {
    static Body of(Context context) {
      try {
        return Optional.ofNullable(Json.MAPPER.readValue(context.body(), Body.class))
            .orElseThrow(Body::mistake);
      } catch (JsonProcessingException e) {
        throw mistake();
      }
    }

    private static Problem mistake() {
      return Problem.badRequest(
          "Send a JSON object with any of name, description, revision and a list of tables.");
    }

    ModelEditor.Text textOr(String oldName, String oldDescription) {
      return new ModelEditor.Text(
          requireNonNullElse(name, oldName), requireNonNullElse(description, oldDescription));
    }

    TableList tableList() {
      return new TableList(
          tables == null ? List.of() : tables.stream().map(Strings::nullToEmpty).toList());
    }
  }

  private final Database database;
  private final ModelRequests requests;

  public ModelRoutes(Database database, ModelEditor editor) {
    this.database = database;
    this.requests = new ModelRequests(editor);
  }

  public void register(RoutesConfig routes, ReadRoutes api) {
    api.get("models", (asked, sql, clock) -> Map.of("items", new Models(sql).all()));
    api.get(
        "model", (asked, sql, clock) -> new ModelViews(sql).of(new Models(sql).get(nameIn(asked))));
    api.get("dataset/joins", (asked, sql, clock) -> ofDataset(asked, sql));
    routes.post("/api/v1/models", answering(this::create), Access.EDIT);
    routes.patch("/api/v1/model", answering(this::rewrite), Access.EDIT);
    routes.delete(
        "/api/v1/model",
        answering(context -> requests.delete(context, nameIn(context))),
        Access.EDIT);
    routes.post(
        "/api/v1/model/tables",
        answering(context -> requests.add(context, nameIn(context), Body.of(context).tableList())),
        Access.EDIT);
    routes.delete("/api/v1/model/tables", answering(this::remove), Access.EDIT);
  }

  private Handler answering(Function<Context, Model> change) {
    return context -> {
      Model model = change.apply(context);
      context.json(database.read(sql -> new ModelViews(sql).of(model)));
    };
  }

  private Model create(Context context) {
    Body body = Body.of(context);
    return requests.create(context, body.textOr("", ""), body.tableList());
  }

  private Model rewrite(Context context) {
    Body body = Body.of(context);
    Fields.check(body.tables() == null, "tables: add and remove them at /api/v1/model/tables.");
    Model old = database.read(sql -> new Models(sql).get(nameIn(context)));
    return requests.rewrite(
        context,
        old.name(),
        requireNonNullElse(body.revision(), old.revision()),
        body.textOr(old.name(), old.description()));
  }

  private Model remove(Context context) {
    return requests.remove(
        context, nameIn(context), new Parameters(context).required("urn", Urn::parse));
  }

  private static OfDataset ofDataset(Parameters asked, Sql sql) {
    DatasetId dataset = DatasetQuery.from(asked, "urn").get(sql).id();
    return new OfDataset(
        new Joins(sql).of(dataset, asked.number("limit", 20, Joins.MAX_OF_A_TABLE)),
        new Models(sql).holding(dataset).stream().map(Models.Summary::name).toList());
  }

  private static String nameIn(Context context) {
    return nameIn(new Parameters(context));
  }

  private static String nameIn(Parameters asked) {
    return asked.required("name", Function.identity());
  }
}

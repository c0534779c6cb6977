package dev.wakeline.collector.owners;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Clock;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The API's route for setting an owner. */
public final class OwnerRoutes {
  private final Database database;
  private final Clock clock;
  private final BiConsumer<Sql, DatasetId> onChange;

  /** {@code onChange} is told within the transaction. */
  public OwnerRoutes(Database database, Clock clock, BiConsumer<Sql, DatasetId> onChange) {
    this.onChange = onChange;
    this.database = database;
    this.clock = clock;
  }

  /** A dataset's owner after a change. It is null when nobody is known. */
  public record Answer(Urn urn, @Nullable String owner, boolean ownerSet) {}

  public void register(RoutesConfig routes) {
    routes.post(
        "/api/v1/dataset/owner",
        context -> context.json(set(context, new Parameters(context))),
        Access.EDIT);
  }

  /** Reads urn, incarnation and owner. */
  @CanIgnoreReturnValue
  public Answer set(Context context, Parameters parameters) {
    DatasetQuery query = DatasetQuery.from(parameters, "urn");
    Answer answer =
        database.write(
            sql -> {
              Dataset dataset = query.get(sql);
              Owners owners = new Owners(sql);
              owners.set(dataset, parameters.optional("owner").orElse(""), clock.instant());
              onChange.accept(sql, dataset.id());
              Optional<Owners.Owner> owner = owners.of(dataset);
              return new Answer(
                  dataset.urn(),
                  owner.map(Owners.Owner::name).orElse(null),
                  owner.filter(Owners.Owner::set).isPresent());
            });
    new Edit(
            answer.urn().toString(),
            answer.ownerSet() ? "set the owner to " + answer.owner() : "cleared the owner")
        .attachTo(context);
    return answer;
  }
}

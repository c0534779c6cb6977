package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.profiles.ProfileRoutes;
import dev.wakeline.collector.store.Database;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The pages of profiles, and the forms that turn patterns on and off. */
public final class ProfileForms {
  private ProfileForms() {}

  public static void register(RoutesConfig routes, Database database, ProfileRoutes api) {
    routes.get(
        ProfilePage.PATH,
        context ->
            Templates.render(
                context,
                "profile",
                database.read(sql -> ProfilePage.read(new Parameters(context), sql))));
    routes.get(ProfilesPage.PATH, context -> show(context, database, null));
    routes.post(
        ProfilesPage.PATH,
        context -> {
          try {
            api.turnOn(context, Fields.ofForm(context));
            context.redirect(ProfilesPage.PATH, HttpStatus.SEE_OTHER);
          } catch (Problem refused) {
            show(context.status(refused.body().status()), database, refused.body().detail());
          }
        });
    routes.post(
        ProfilesPage.TURN_OFF,
        context -> {
          int erased = api.turnOff(context, Parameters.withForm(context)).erased();
          context.redirect(
              Href.to(ProfilesPage.PATH).with("erased", erased).toString(), HttpStatus.SEE_OTHER);
        });
  }

  private static void show(Context context, Database database, @Nullable String refusal) {
    Parameters parameters = Parameters.withForm(context);
    Templates.render(
        context, "profiles", database.read(sql -> ProfilesPage.read(parameters, sql, refusal)));
  }
}

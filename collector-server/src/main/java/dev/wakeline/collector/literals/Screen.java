package dev.wakeline.collector.literals;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.collector.disclosure.Viewing;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.ReportThread;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;

/** Stands around every route: it says who is reading, and has the last look at the answer. */
public final class Screen {
  /** Is "true" on an answer from which something is left out. */
  public static final String HEADER = "Wakeline-Hidden";

  /** With these, one could ask whether a partition exists, or where it lies among the others. */
  private static final List<String> NAME_A_PARTITION = List.of("partition", "cursor");

  /** It holds only what people typed, and its export is imported again. */
  private static final String DICTIONARY = "/dictionary/";

  private Screen() {}

  /** Call it after the gate is registered. */
  public static void register(
      RoutesConfig routes, Database database, Clock clock, ReportThread reports) {
    PartitionKeys keys = PartitionKeys.kept(reports, clock);
    routes.before(
        context ->
            Viewing.begin(
                new CatalogVeil(database, clock, keys),
                () -> Person.find(context).filter(who -> who.may(Access.ADMINISTER)).isPresent()));
    routes.beforeMatched(context -> refuseGuesses(context, Viewing.current().orElseThrow()));
    routes.after(
        context -> {
          if (Viewing.current().isPresent()) {
            try (Viewing viewing = Viewing.current().orElseThrow()) {
              finish(context, viewing);
            }
          }
        });
  }

  private static void refuseGuesses(Context context, Viewing viewing) {
    if (Person.find(context).isEmpty() || viewing.isTrusted()) {
      return;
    }
    for (String parameter : NAME_A_PARTITION) {
      String asked = Strings.nullToEmpty(context.queryParam(parameter));
      if (viewing.withoutPartitionValues(asked).contains(Veil.MARK)) {
        throw Problem.forbidden("Only admins may ask for a partition by a sensitive value.");
      }
    }
  }

  private static void finish(Context context, Viewing viewing) throws IOException {
    InputStream answer = context.resultInputStream();
    if (answer != null && isScreened(context, viewing)) {
      String text = new String(answer.readAllBytes(), UTF_8);
      context.result(screened(text, context, viewing).getBytes(UTF_8));
    }
    if (viewing.hidAny()) {
      context.header(HEADER, "true");
    }
  }

  /** An answer as its reader gets it. */
  public static String screened(String answer, Context context, Viewing viewing) {
    boolean form = !context.method().equals(HandlerType.GET) || context.path().endsWith("/edit");
    return typeOf(context).startsWith("text/html")
        ? PageText.changed(answer, form, viewing::withoutPartitionValues)
        : viewing.withoutPartitionValues(answer);
  }

  private static boolean isScreened(Context context, Viewing viewing) {
    String type = typeOf(context);
    return Person.find(context).isPresent()
        && !context.path().contains(DICTIONARY)
        && (type.startsWith("text/csv")
            || (!viewing.isTrusted() && (type.startsWith("text/html") || type.contains("json"))));
  }

  private static String typeOf(Context context) {
    return Strings.nullToEmpty(context.res().getContentType());
  }
}

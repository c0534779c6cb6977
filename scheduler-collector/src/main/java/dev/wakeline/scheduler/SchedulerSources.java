package dev.wakeline.scheduler;

import dev.wakeline.polling.Collect;
import dev.wakeline.polling.SourceKind;
import dev.wakeline.scheduler.azkaban.AzkabanSource;
import dev.wakeline.scheduler.oozie.OozieSource;
import java.time.Clock;
import java.util.List;

/** The sources behind {@code wakeline collect azkaban} and {@code wakeline collect oozie}. */
public final class SchedulerSources {
  private static final List<SourceKind> KINDS =
      List.of(
          new SourceKind(
              "azkaban",
              "azkaban-collector",
              "Read Azkaban's flows and executions. --from is its database, such as%n"
                  + "  jdbc:mysql://db.example.com:3306/azkaban?user=wakeline%n"
                  + "  jdbc:h2:file:/opt/azkaban/h2 (a solo server's h2.path)",
              settings -> new AzkabanSource(settings, System.getenv(), Clock.systemUTC())),
          new SourceKind(
              "oozie",
              "oozie-collector",
              "Read Oozie's workflows and coordinators. --from is its address, such as%n  http://oozie.example.com:11000/oozie.",
              settings -> new OozieSource(settings, Clock.systemUTC())));

  private SchedulerSources() {}

  /** The first argument names the source. */
  public static void main(String[] arguments) {
    // The driver would repeat each error that a poll reports.
    System.setProperty("mariadb.logging.disable", "true");
    Collect.run(KINDS, arguments);
  }
}

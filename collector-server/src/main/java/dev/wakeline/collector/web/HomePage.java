package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.home.Attention;
import dev.wakeline.collector.home.Concern;
import dev.wakeline.collector.home.Home;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** The first page: what the numbers mean, what people read, and what needs the visitor. */
record HomePage(
    Status status, Person person, Home home, boolean hasDatasets, List<ShownRun> recentRuns) {
  private static final int RECENT_RUNS = 8;

  static HomePage read(Person person, Sql sql, Clock clock) {
    return new HomePage(
        Status.read(sql),
        person,
        Home.read(person, sql, clock),
        new Datasets(sql).hasAny(),
        Runs.inBrief(sql, clock)
            .all(Optional.empty(), Paging.first(RECENT_RUNS))
            .map(ShownRun::new)
            .items());
  }

  boolean catalogIsEmpty() {
    return recentRuns.isEmpty() && !hasDatasets;
  }

  Href ownTables() {
    return Href.to("/").with("owner", person.name());
  }

  static String counted(int troubles) {
    return Words.number(troubles) + (troubles == Attention.SIFTED ? "+" : "");
  }

  static String href(Concern concern) {
    return switch (concern.kind()) {
      case ALERT -> AlertPage.href(Long.parseLong(requireNonNull(concern.id()))).toString();
      case FAILING_CHECK -> QualityPages.href(requireNonNull(concern.urn())).toString();
      case FAILED_RUN -> Href.run(requireNonNull(concern.id())).toString();
      case SILENT_SOURCE, FAILING_SOURCE ->
          SourcesPage.href(requireNonNull(concern.id())).toString();
      case ACCESS_REQUEST ->
          concern.id() == null
              ? RequestsPage.PATH
              : RequestPage.href(Long.parseLong(concern.id())).toString();
      case DEAD_LETTERS -> "/sources#dead-letters";
      case FAILING_RANGER -> RangerPage.PATH;
      case FAILING_CHANNEL -> NotificationsPage.PATH;
    };
  }

  static String kindOf(Concern concern) {
    return switch (concern.kind()) {
      case ALERT -> Say.text("Alert");
      case FAILING_CHECK -> Say.text("Failing check");
      case FAILED_RUN -> Say.text("Failed run");
      case ACCESS_REQUEST -> Say.text("Access request");
      case SILENT_SOURCE -> Say.text("Silent source");
      case FAILING_SOURCE -> Say.text("Failing source");
      case DEAD_LETTERS -> Say.text("Dead letters");
      case FAILING_RANGER -> Say.text("Policies not applied");
      case FAILING_CHANNEL -> Say.text("Failing channel");
    };
  }

  static String whyOf(Concern concern) {
    return switch (concern.why()) {
      case OWNS_TABLE -> Say.text("your table");
      case OWNS_JOB -> Say.text("puts your job at risk");
      case OWNS_DOWNSTREAM -> Say.text("feeds your table");
      case APPROVES -> Say.text("for you to decide");
      case ADMINISTERS -> Say.text("for admins");
    };
  }
}

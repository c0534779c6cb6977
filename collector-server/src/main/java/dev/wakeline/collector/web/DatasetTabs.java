package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pages of one dataset, which lead to each other. */
record DatasetTabs(Urn urn, List<Tab> tabs) {
  private static final String ATTRIBUTE = DatasetTabs.class.getName();

  private enum Aspect {
    OVERVIEW("/dataset", JoinsPage.PATH, "/dictionary/history", "/dictionary/edit"),
    LINEAGE("/lineage"),
    RUNS("/runs", WhyLatePage.PATH, RerunPage.PATH),
    TREND(GrowthPage.PATH),
    QUALITY("/quality/table", ProfilePage.PATH),
    COST(TableCostPage.PATH, WhyPage.PATH),
    USE(TableUsePage.PATH),
    CHANGES("/changes", "/timeline", "/impact", "/alerts"),
    ACCESS(AccessPage.PATH, AccessHistoryPage.PATH);

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> paths;

    Aspect(String... paths) {
      this.paths = List.of(paths);
    }

    String label() {
      return switch (this) {
        case OVERVIEW -> Say.text("Overview");
        case LINEAGE -> Say.text("Lineage");
        case RUNS -> Say.text("Runs");
        case TREND -> Say.text("Trend");
        case QUALITY -> Say.text("Quality");
        case COST -> Say.text("Cost");
        case USE -> Say.text("Use||of a table");
        case CHANGES -> Say.text("Changes");
        case ACCESS -> Say.text("Access||tab");
      };
    }

    boolean appliesTo(Dataset dataset) {
      boolean isReport = dataset.urn().platform() == Platform.REPORT;
      return switch (this) {
        case OVERVIEW, LINEAGE, COST -> true;
        case RUNS, TREND, CHANGES, ACCESS -> !isReport;
        case QUALITY, USE -> !isReport && !dataset.dropped();
      };
    }

    Href href(Dataset dataset) {
      return Href.to(paths.get(0))
          .with(this == RUNS ? "output" : "urn", dataset.urn())
          .with("incarnation", dataset.dropped() ? dataset.incarnation() : null);
    }
  }

  /** Finds the dataset that a page is about, once the gate has let the request in. */
  static void register(Pages pages) {
    pages
        .routes()
        .beforeMatched(
            context ->
                askedFor(context)
                    .flatMap(query -> pages.database().read(query::find))
                    .ifPresent(dataset -> context.attribute(ATTRIBUTE, of(dataset, context))));
  }

  static Optional<DatasetTabs> ofThisVisit() {
    return Visit.request().map(context -> context.attribute(ATTRIBUTE));
  }

  private static Optional<DatasetQuery> askedFor(Context context) {
    if (Arrays.stream(Aspect.values()).noneMatch(aspect -> aspect.paths.contains(context.path()))) {
      return Optional.empty();
    }
    Parameters parameters = new Parameters(context);
    try {
      return Stream.of("urn", "output", "input")
          .filter(name -> parameters.optional(name).isPresent())
          .findFirst()
          .map(name -> DatasetQuery.from(parameters, name));
    } catch (Problem forThePageToTell) {
      return Optional.empty();
    }
  }

  private static DatasetTabs of(Dataset dataset, Context request) {
    String path = request.path();
    // A trace that was begun on the overview goes on in the larger graph.
    String traced = path.equals("/dataset") ? request.queryParam("column") : null;
    return new DatasetTabs(
        dataset.urn(),
        Arrays.stream(Aspect.values())
            .filter(aspect -> aspect.appliesTo(dataset))
            .map(
                aspect ->
                    new Tab(
                        aspect.label(),
                        aspect
                            .href(dataset)
                            .with("column", aspect == Aspect.LINEAGE ? traced : null),
                        aspect.paths.contains(path)))
            .toList());
  }
}

package dev.wakeline.collector.runs;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetQuery;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The runs that a request asks for: those on one side of one dataset. */
public record RunFilter(DatasetQuery dataset, Side side) {
  /** Returns nothing if it asks for all runs. */
  public static Optional<RunFilter> from(Parameters parameters) {
    List<Side> sides =
        Stream.of(Side.values())
            .filter(side -> parameters.optional(side.parameter()).isPresent())
            .toList();
    if (sides.isEmpty() && parameters.optional("urn").isPresent()) {
      throw Problem.badRequest("urn: for a dataset's runs, give it as output or as input.");
    }
    if (sides.size() + parameters.optional("application").stream().count() > 1) {
      throw Problem.badRequest("Give only one of input, output and application.");
    }
    return sides.stream()
        .findFirst()
        .map(side -> new RunFilter(DatasetQuery.from(parameters, side.parameter()), side));
  }
}

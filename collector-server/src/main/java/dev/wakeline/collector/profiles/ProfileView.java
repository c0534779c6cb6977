package dev.wakeline.collector.profiles;

import com.google.common.base.Strings;
import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Profile;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One profile, as the API and the pages show it.
 *
 * @param masked whether it lacks the lowest and highest values and the quantiles, and has only the
 *     shape of the top values
 * @param partition null for a whole table
 * @param rows null if the query failed
 */
public record ProfileView(
    Instant takenAt,
    boolean masked,
    @Nullable String partition,
    @Nullable Long rows,
    List<Figures> columns,
    @Nullable String failure) {

  /**
   * Of one column.
   *
   * @param drawn how many of its values the quantiles and top values are of
   * @param approximate whether those were only some of its values, drawn at random
   * @param quantiles at 5, 25, 50, 75 and 95 per cent; or none
   */
  public record Figures(
      String name,
      long nulls,
      double nullShare,
      @Nullable Long distinct,
      boolean distinctApproximate,
      @Nullable String min,
      @Nullable String max,
      int drawn,
      boolean approximate,
      List<String> quantiles,
      List<Top> top) {}

  /** {@code share} is of the values that are not null. */
  public record Top(String value, double share) {}

  static ProfileView of(Profile profile, Disclosure disclosure) {
    return new ProfileView(
        Instant.ofEpochMilli(profile.getStartedAt()),
        disclosure == Disclosure.MASKED,
        Strings.emptyToNull(profile.getPartition()),
        profile.getFailure().isPresent() ? null : profile.getRows(),
        profile.getColumns().stream()
            .map(column -> figuresOf(column, profile, disclosure))
            .toList(),
        profile.getFailure().orElse(null));
  }

  private static Figures figuresOf(ColumnProfile column, Profile profile, Disclosure disclosure) {
    boolean real = disclosure == Disclosure.REAL;
    return new Figures(
        column.getName(),
        column.getNulls(),
        (double) column.getNulls() / Math.max(1, profile.getRows()),
        column.getDistinct().orElse(null),
        profile.getDistinctEstimated(),
        real ? column.getMin().orElse(null) : null,
        real ? column.getMax().orElse(null) : null,
        column.getDrawn(),
        column.getDrawn() > 0 && column.getDrawn() < profile.getRows() - column.getNulls(),
        real ? column.getQuantiles() : List.of(),
        column.getTop().stream()
            .map(
                top ->
                    new Top(
                        disclosure.show(top.getValue()),
                        (double) top.getCount() / Math.max(1, column.getDrawn())))
            .toList());
  }

  public Optional<Figures> column(String name) {
    return columns.stream().filter(column -> column.name().equalsIgnoreCase(name)).findFirst();
  }
}

package dev.wakeline.events;

import static java.util.stream.Collectors.toList;

import dev.wakeline.events.inventory.ColumnProfile;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes sensitive values out of a profile or a sample, and leaves the counts. A source does so
 * before it sends one, and the collector again whenever it learns more.
 */
public final class Withholding {
  /** Stands for a sampled value that is left out. */
  public static final String MARK = "[hidden]";

  private final Predicate<String> isSensitiveColumn;
  private final Predicate<String> isSensitiveValue;

  /** The first is asked with a column's name in lower case. */
  public Withholding(Predicate<String> isSensitiveColumn, Predicate<String> isSensitiveValue) {
    this.isSensitiveColumn = name -> isSensitiveColumn.test(name.toLowerCase(Locale.ROOT));
    this.isSensitiveValue = value -> value != null && isSensitiveValue.test(value);
  }

  public Sample from(Sample sample) {
    List<List<String>> rows = new ArrayList<>();
    for (List<String> row : sample.getRows()) {
      List<String> rest = new ArrayList<>(row);
      for (int at = 0; at < rest.size(); at++) {
        if (at >= sample.getColumns().size()
            || isSensitiveColumn.test(sample.getColumns().get(at))
            || isSensitiveValue.test(rest.get(at))) {
          rest.set(at, MARK);
        }
      }
      rows.add(rest);
    }
    return Sample.newBuilder(sample).setRows(rows).build();
  }

  public Profile from(Profile profile) {
    return Profile.newBuilder(profile)
        .setColumns(profile.getColumns().stream().map(this::from).collect(toList()))
        .build();
  }

  private ColumnProfile from(ColumnProfile column) {
    boolean whole = isSensitiveColumn.test(column.getName());
    ColumnProfile.Builder rest = ColumnProfile.newBuilder(column);
    Stream<String> ends = Stream.of(column.getMin().orElse(""), column.getMax().orElse(""));
    if (whole || Stream.concat(ends, column.getQuantiles().stream()).anyMatch(isSensitiveValue)) {
      rest.setMin(null).setMax(null).setQuantiles(Collections.emptyList());
    }
    return rest.setDrawn(whole ? 0 : column.getDrawn())
        .setTop(
            column.getTop().stream()
                .filter(top -> !whole && !isSensitiveValue.test(top.getValue()))
                .collect(toList()))
        .build();
  }
}

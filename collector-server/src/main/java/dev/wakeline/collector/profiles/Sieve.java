package dev.wakeline.collector.profiles;

import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.literals.TableColumns;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.CustomPattern;
import dev.wakeline.detection.Detector;
import dev.wakeline.events.Withholding;
import dev.wakeline.events.inventory.ClassPattern;
import dev.wakeline.events.inventory.Profile;
import dev.wakeline.events.inventory.Sample;
import dev.wakeline.events.inventory.SqlErrand;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.avro.specific.SpecificRecord;

/** What today's labels and patterns keep out of one table's profiles and samples. */
public final class Sieve {
  private final TableColumns columns;
  private final List<CustomPattern> patterns;
  private final Withholding withholding;

  Sieve(TableColumns columns, Sql sql) {
    DataClasses classes = new DataClasses(sql);
    Detector detector = classes.detector();
    this.columns = columns;
    this.patterns = classes.patterns();
    this.withholding = new Withholding(columns::hides, value -> !detector.find(value).isEmpty());
  }

  public static Sieve of(DatasetId table, Sql sql) {
    return new Sieve(TableColumns.of(table, sql), sql);
  }

  /** So that the values do not leave the source at all. */
  public void applyTo(SqlErrand errand) {
    errand.setWithheld(List.copyOf(new TreeSet<>(columns.labelled())));
    errand.setWithheldPatterns(
        patterns.stream().map(one -> new ClassPattern(one.name(), one.regex())).toList());
  }

  Profile sift(Profile profile) {
    return withholding.from(profile);
  }

  Sample sift(Sample sample) {
    return withholding.from(sample);
  }

  SpecificRecord siftEither(Object body) {
    return body instanceof Profile profile ? sift(profile) : sift((Sample) body);
  }

  /** Differs once it would keep out something else. */
  long edition() {
    Set<String> labelled = new TreeSet<>(columns.labelled());
    return Keys.of(Json.write(List.of(columns.guarded(), labelled, patterns)));
  }
}

package dev.wakeline.collector.literals;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.Passage;
import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.collector.disclosure.Viewing;
import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.Detector;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Hides by the catalog's labels and patterns. It serves one request or one message. */
public final class CatalogVeil implements Veil {
  /** How far the catalog has labels. */
  private enum Labelling {
    NONE,
    WHOLE,
    /** As in a rebuild. Any column may then have one. */
    INCOMPLETE
  }

  private final Database database;
  private final LabelledTables tables = new LabelledTables();
  private final Supplier<Detector> detector;
  private final Supplier<Labelling> labelling;
  private final PartitionValues partitions;

  CatalogVeil(Database database, Clock clock, PartitionKeys keys) {
    this.database = database;
    this.detector = once(database, sql -> new DataClasses(sql).detector());
    this.labelling = once(database, sql -> labellingOf(new Labels(sql), clock));
    Supplier<Set<String>> labelled =
        once(database, sql -> new Labels(sql).mayExist() ? keys.labelled().apply(sql) : Set.of());
    Supplier<Optional<Set<String>>> all = once(database, keys.all());
    this.partitions =
        new PartitionValues(
            key -> labelled.get().contains(key),
            key -> all.get().map(known -> known.contains(key)).orElse(true),
            () -> labelling.get() != Labelling.INCOMPLETE,
            detector);
  }

  /** For a message, whose readers are not known. */
  public static Viewing forAnyone(Database database, Clock clock) {
    return Viewing.begin(
        new CatalogVeil(database, clock, PartitionKeys.FOR_A_MESSAGE), () -> false);
  }

  private static <T> Supplier<T> once(Database database, Function<Sql, T> read) {
    return Suppliers.memoize(() -> database.read(read));
  }

  private static Labelling labellingOf(Labels labels, Clock clock) {
    if (!labels.areComplete(clock.instant())) {
      return Labelling.INCOMPLETE;
    }
    return labels.mayExist() ? Labelling.WHOLE : Labelling.NONE;
  }

  @Override
  public List<Cover> over(Passage passage) {
    String text = passage.text();
    if (passage instanceof Passage.Statement statement) {
      return inSql(text, Term.Place.ELSEWHERE, () -> vocabularyOf(statement.origin()));
    } else if (passage instanceof Passage.Expression expression) {
      return inSql(
          text,
          expression.target() == null ? Term.Place.CONDITION : Term.Place.ITEM,
          () -> vocabulary(sql -> tables.of(expression, sql)));
    } else if (passage instanceof Passage.Lines lines) {
      return inLines(lines);
    }
    return merged(
        Stream.concat(
                inProse(passage).stream(),
                detector.get().find(text).stream()
                    .map(found -> new Cover(found.start(), found.end(), MARK)))
            .toList());
  }

  @Override
  public String withoutPartitionValues(String text) {
    return partitions.hiddenIn(text);
  }

  private List<Cover> inSql(String text, Term.Place start, Supplier<Vocabulary> columns) {
    return merged(SqlValues.in(text, start, columns, detector.get()));
  }

  private List<Cover> inLines(Passage.Lines lines) {
    List<Cover> covers = new ArrayList<>();
    int offset = 0;
    for (Passage.Line line : lines.lines()) {
      offset += line.heading().length();
      for (Cover cover : over(line.expression())) {
        covers.add(new Cover(offset + cover.start(), offset + cover.end(), cover.standIn()));
      }
      offset += line.expression().text().length() + 1;
    }
    return covers;
  }

  private List<Cover> inProse(Passage passage) {
    String text = passage.text();
    if (passage instanceof Passage.Failure failure) {
      return ProseValues.inFailure(text, vocabularyOf(failure.origin()));
    } else if (passage instanceof Passage.Sentence sentence) {
      return ProseValues.inSentence(text, () -> vocabularyOf(sentence.origin()));
    } else if (passage instanceof Passage.Value value) {
      boolean hidden =
          vocabulary(
                  sql ->
                      tables.isLabelled(value.column(), sql)
                          ? Vocabulary.UNKNOWN
                          : Vocabulary.UNGUARDED)
              .guarded();
      return hidden ? List.of(new Cover(0, text.length(), MARK)) : List.of();
    }
    return labelling.get() == Labelling.NONE ? List.of() : ProseValues.inTitle(text);
  }

  private Vocabulary vocabularyOf(Origin origin) {
    return vocabulary(sql -> tables.of(origin, sql));
  }

  /** Within a transaction of this thread, the read is a part of it. */
  private Vocabulary vocabulary(Function<Sql, Vocabulary> read) {
    return switch (labelling.get()) {
      case NONE -> Vocabulary.UNGUARDED;
      case WHOLE -> database.read(read);
      case INCOMPLETE -> Vocabulary.UNKNOWN;
    };
  }

  static List<Cover> merged(List<Cover> covers) {
    List<Cover> sorted = new ArrayList<>(covers);
    sorted.sort(Comparator.comparingInt(Cover::start).thenComparingInt(cover -> -cover.end()));
    List<Cover> apart = new ArrayList<>();
    for (Cover cover : sorted) {
      Cover last = apart.isEmpty() ? null : apart.get(apart.size() - 1);
      if (last == null || cover.start() >= last.end()) {
        apart.add(cover);
      } else if (cover.end() > last.end()) {
        apart.set(apart.size() - 1, new Cover(last.start(), cover.end(), last.standIn()));
      }
    }
    return apart;
  }
}

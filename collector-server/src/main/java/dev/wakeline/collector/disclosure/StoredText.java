package dev.wakeline.collector.disclosure;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.SqlWords;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.DatasetId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Text that may hold a table's values. It becomes a string only for the present {@link Viewing}, so
 * it is hidden by today's labels, however old it is, and can be kept for several readers.
 */
public final class StoredText {
  private static final int READ_FOR_A_LIST = 8_000;

  private final Passage passage;
  private final int start;
  private final int end;

  private StoredText(Passage passage, int start, int end) {
    this.passage = passage;
    this.start = start;
    this.end = end;
  }

  public static StoredText of(Passage passage) {
    return new StoredText(passage, 0, passage.text().length());
  }

  public static StoredText statement(String sql, Origin origin) {
    return of(new Passage.Statement(sql, origin));
  }

  public static StoredText failure(String message, Origin origin) {
    return of(new Passage.Failure(message, origin));
  }

  public static StoredText sentence(String text, Origin origin) {
    return of(new Passage.Sentence(text, origin));
  }

  public static StoredText title(String name) {
    return of(new Passage.Title(name));
  }

  public static @Nullable StoredText expressionOf(
      ColumnOf<DatasetId> target, Derivation<DatasetId> making) {
    String text = making.column(target.column()).expression();
    return text == null ? null : of(Passage.Expression.of(text, target, making));
  }

  public static @Nullable StoredText expressionOf(
      Derivation.Clause<DatasetId> clause, Derivation<DatasetId> making) {
    String text = clause.expression();
    return text == null ? null : of(Passage.Expression.ofClause(text, clause.sources(), making));
  }

  /** It is still judged as a part of the whole. */
  public StoredText part(int from, int to) {
    return new StoredText(passage, from, to);
  }

  /**
   * A statement's first code points, for a list. The rest of a long one is not read, so its start
   * is judged as if its tables were not known.
   */
  public StoredText start(int most) {
    String sql = passage.text();
    int length = sql.codePoints().limit(most).map(Character::charCount).sum();
    if (sql.length() > READ_FOR_A_LIST) {
      for (Matcher words = SqlWords.in(sql); words.find(); ) {
        if (words.end() >= READ_FOR_A_LIST) {
          return statement(sql.substring(0, words.end()), Origin.UNKNOWN)
              .part(0, Math.min(length, words.end()));
        }
      }
    }
    return part(0, length);
  }

  /** As the present reader may see it. */
  @JsonValue
  public String shown() {
    return Viewing.current().filter(Viewing::isTrusted).isPresent()
        ? covered(List.of())
        : toString();
  }

  /** As anyone may see it, and so as an export holds it. */
  @Override
  public String toString() {
    return Viewing.current()
        .map(
            viewing -> {
              List<Veil.Cover> covers = viewing.over(passage);
              String text = covered(covers);
              if (!covers.isEmpty() && text.contains(Veil.MARK)) {
                viewing.noteHidden();
              }
              return viewing.withoutPartitionValues(text);
            })
        .orElse(Veil.MARK);
  }

  /** For a rule that reads the text, and passes none of it on. */
  public String forAnalysis() {
    return passage.text();
  }

  /** What to store when a form that showed this text comes back. No hidden value is lost. */
  public String editedTo(String typed) {
    if (!typed.contains(Veil.MARK) || shown().equals(passage.text())) {
      return typed;
    }
    if (typed.strip().lines().toList().equals(toString().strip().lines().toList())) {
      return passage.text();
    }
    throw Problem.badRequest(
        "The SQL has values that are hidden from you. Leave it as it is, type a value in place of each [hidden], or ask an admin to change it.");
  }

  private String covered(List<Veil.Cover> covers) {

    StringBuilder part = new StringBuilder();
    int done = start;
    for (Veil.Cover cover : endingAfter(start, covers)) {
      if (cover.start() >= end) {
        break;
      }
      part.append(passage.text(), done, Math.max(done, cover.start())).append(cover.standIn());
      done = Math.min(cover.end(), end);
    }
    return part.append(passage.text(), done, end).toString();
  }

  private static List<Veil.Cover> endingAfter(int offset, List<Veil.Cover> covers) {
    int found =
        Collections.binarySearch(
            covers, new Veil.Cover(offset, offset, ""), Comparator.comparingInt(Veil.Cover::end));
    return covers.subList(found < 0 ? -found - 1 : found + 1, covers.size());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StoredText that
        && passage.equals(that.passage)
        && start == that.start
        && end == that.end;
  }

  @Override
  public int hashCode() {
    return Objects.hash(passage, start, end);
  }
}

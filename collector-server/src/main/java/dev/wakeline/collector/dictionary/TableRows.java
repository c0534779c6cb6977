package dev.wakeline.collector.dictionary;

import static com.google.common.base.Strings.emptyToNull;
import static dev.wakeline.collector.http.Fields.check;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import dev.wakeline.collector.dictionary.ImportReport.Change;
import dev.wakeline.collector.dictionary.ImportReport.Outcome;
import dev.wakeline.collector.dictionary.ImportReport.Row;
import dev.wakeline.collector.dictionary.Sheet.Line;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges the rows of a file that name one table, against what is written of it now. */
final class TableRows {
  /** An empty cell changes nothing, so that a half-filled sheet is safe. These clear a part. */
  private static final Set<String> CLEAR = Set.of("(clear)", "(清空)", "（清空）");

  private static final Pattern FAILED_FORMULA =
      Pattern.compile("#(NAME\\?|VALUE!|REF!|N/A|DIV/0!|NUM!|NULL!|SPILL!|CALC!)");
  private static final Pattern LOST_DIGITS = Pattern.compile("\\d(?:[.,]\\d++)?E\\+\\d\\d");
  private static final Pattern LOST_CHARACTERS = Pattern.compile("\\?{2,}+[? ,]*+");
  private static final Pattern VERSION = Pattern.compile("(\\d{1,18})(?:[.,]0{1,2})?");

  private final Sql sql;
  private final Dataset dataset;
  private final Entry entry;
  private final Columns columns;
  private final long since;
  private final List<Row> rows = new ArrayList<>();
  private final List<Draft> drafts = new ArrayList<>();

  /** A note with a version above {@code since} is not changed. */
  TableRows(Dataset dataset, List<Line> lines, long since, Sql sql) {
    this.sql = sql;
    this.dataset = dataset;
    this.entry = new Dictionary(sql).of(dataset.id());
    this.columns = new Columns(dataset, sql);
    this.since = since;
    Multimaps.asMap(Multimaps.index(lines, Line::column)).values().forEach(this::judge);
  }

  List<Row> rows() {
    return rows;
  }

  List<Draft> drafts() {
    return drafts;
  }

  static Row refused(Line line, @Nullable Urn urn, Problem why) {
    return new Row(
        line.row(),
        line.table(),
        urn,
        emptyToNull(line.column()),
        Outcome.REFUSED,
        why.body().detail(),
        List.of());
  }

  /** Of rows for one note, the first counts if all agree, and else none. */
  private void judge(List<Line> twins) {
    Line first = twins.get(0);
    Line dissenter =
        twins.stream()
            .filter(line -> !textsOf(line).equals(textsOf(first)))
            .findFirst()
            .orElse(null);
    for (Line line : twins) {
      try {
        check(
            !line.overflows(),
            "It has more cells than there are headings. Put quotes around text that holds the separator.");
        columns.require(line.column());
        if (dissenter != null) {
          throw Problem.badRequest(
              "Rows %d and %d say different things of the same table or column. Keep one."
                  .formatted(first.row(), dissenter.row()));
        }
        check(line.row() == first.row(), "It repeats row " + first.row() + ".");
        rows.add(accepted(line));
      } catch (Problem why) {
        rows.add(refused(line, dataset.urn(), why));
      }
    }
  }

  static Map<Part, String> textsOf(Line line) {
    Map<Part, String> texts = new EnumMap<>(Part.class);
    line.cells()
        .forEach((heading, cell) -> heading.part().ifPresent(part -> texts.put(part, cell)));
    return texts;
  }

  private Row accepted(Line line) {
    Note note = entry.note(line.column());
    Map<Part, String> texts = textsOf(line);
    texts.replaceAll((part, cell) -> cell.equals(note.text(part)) ? cell : meant(cell));
    Draft draft = new Draft(line.column(), texts);
    List<Change> changes =
        draft.changesTo(note).stream()
            .map(part -> new Change(part, note.text(part), draft.text(part)))
            .toList();
    if (!changes.isEmpty()) {
      check(!dataset.dropped(), "The table has been dropped.");
      requireUnedited(note, line);
      drafts.add(draft);
    }
    return new Row(
        line.row(),
        line.table(),
        dataset.urn(),
        emptyToNull(line.column()),
        outcomeOf(changes),
        null,
        changes);
  }

  private static Outcome outcomeOf(List<Change> changes) {
    if (changes.isEmpty()) {
      return Outcome.SAME;
    }
    return changes.stream().allMatch(change -> change.before().isEmpty())
        ? Outcome.ADDED
        : Outcome.CHANGED;
  }

  private static String meant(String cell) {
    check(
        !FAILED_FORMULA.matcher(cell).matches(),
        "A cell holds a formula's error in place of its text. Format it as Text, and type it again.");
    check(
        !LOST_DIGITS.matcher(cell).matches(),
        "A cell holds a long number that the spreadsheet has rounded. Format it as Text, and type it again.");
    check(
        !LOST_CHARACTERS.matcher(cell).matches(),
        "A cell holds only question marks, as when Chinese is saved in a Western encoding. Save the workbook as CSV UTF-8.");
    return CLEAR.contains(Ascii.toLowerCase(cell)) ? "" : cell;
  }

  private void requireUnedited(Note note, Line line) {
    if (line.cells().containsKey(Heading.VERSION)) {
      Matcher exported = VERSION.matcher(line.cell(Heading.VERSION));
      check(
          exported.matches(),
          "Its version is no whole number. Leave it as it was exported, or empty it.");
      long version = Long.parseLong(exported.group(1));
      // A note's version only grows.
      check(
          version <= note.version(),
          "It was exported from another table or column than the one that has this name now. Export again, or empty its version to write over that.");
      if (version < note.version()) {
        throw Problem.conflict(
            "It was edited by “%s” after this file was exported. Export again, or empty its version to write over that."
                .formatted(authorOf(note)));
      }
    }
    if (note.version() > since) {
      throw Problem.conflict(
          "It was edited by “%s” after the preview. Preview the file again."
              .formatted(authorOf(note)));
    }
  }

  private String authorOf(Note note) {
    return new Revisions(sql).get(note.version()).author();
  }
}

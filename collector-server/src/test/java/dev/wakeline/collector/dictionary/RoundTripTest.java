package dev.wakeline.collector.dictionary;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.dictionary.Note.Meaning;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;

/** Texts made of the characters that mean something to a spreadsheet, or to a list of values. */
class RoundTripTest {
  private final Random random = new Random(8);

  private String text(String alphabet, int maxLength) {
    return random
        .ints(1 + random.nextInt(maxLength), 0, alphabet.length())
        .mapToObj(at -> alphabet.substring(at, at + 1))
        .collect(joining());
  }

  @Test
  void meaningsAreReadAsTheyWereWritten() {
    String alphabet = "a1 =＝:：,;；\"";
    for (int round = 0; round < 5_000; round++) {
      List<Meaning> meanings =
          Stream.generate(() -> new Meaning(text(alphabet, 4).substring(1), text(alphabet, 6)))
              .limit(1 + random.nextInt(2))
              .toList();

      assertThat(Meanings.read(Meanings.write(meanings))).isEqualTo(meanings);
    }
  }

  @Test
  void aValueOnOneLineWithOthersMayHoldSpaces() {
    assertThat(Meanings.read("late=送达超时; wrong item = 发错商品; x=other; see also: notes"))
        .containsExactly(
            new Note.Meaning("late", "送达超时"),
            new Note.Meaning("wrong item", "发错商品"),
            new Note.Meaning("x", "other; see also: notes"));
  }

  @Test
  void anExportHoldsNoFormulaAndItsImportChangesNothing() throws IOException {
    try (TestCollector collector = new TestCollector()) {
      int columns = 300;
      Story story = new Story();
      story.create(
          "dw.t",
          IntStream.range(0, columns)
              .mapToObj(at -> "c" + at + " int =1+1")
              .toArray(String[]::new));
      collector.send(story);
      Notes notes = new Notes(collector);
      StringBuilder sheet = new StringBuilder("table,column,description,values\n");
      for (int at = 0; at < columns; at++) {
        CSVFormat.EXCEL.printRecord(
            sheet, "dw.t", "c" + at, text("=-+@'\";,\t\n a退", 8) + "x", "-1=none\n+1=some");
      }
      assertThat(notes.take(sheet.toString()).get("added").asInt()).isEqualTo(columns);
      notes.describe("dw.t.c0", "'=already quoted\n'- so is this");
      notes.describe("dw.t.c1", "(clear)");

      List<String> converted =
          List.of("0012", "110101199003070011", "1-2", "2024年3月", "1 March", "1e3", "true", "'007");
      for (int at = 0; at < converted.size(); at++) {
        notes.describe("dw.t.c" + (at + 2), converted.get(at));
      }
      notes.describe("dw.t.c99", "'-1");

      String export = notes.export("database=DW");
      JsonNode report = notes.take(export);

      assertThat(converted).allSatisfy(text -> assertThat(export).contains("\"'" + text + "\""));
      assertThat(notes.export("database=dw.t*")).isEqualTo(export);
      assertThat(report.get("same").asInt()).isEqualTo(columns + 1);
      assertThat(CSVParser.parse(export.substring(1), CSVFormat.EXCEL).getRecords())
          .flatMap(record -> record.toList())
          .allSatisfy(
              cell -> assertThat(cell).doesNotContainPattern("(^|[;\\t\\n])[\\s\"]*[-=+@]"));
    }
  }
}

package dev.wakeline.cli;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Cadence;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.growth.Step;
import dev.wakeline.collector.growth.UsualRows;
import dev.wakeline.collector.runs.Transferred;
import dev.wakeline.collector.web.Durations;
import dev.wakeline.collector.web.GrowthWords;
import dev.wakeline.collector.web.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A table's rows beside the usual, and where a drop comes from, for a terminal. */
final class GrowthReport {
  private GrowthReport() {}

  static void print(Growth growth, PrintWriter out) {
    Cadence cadence = growth.cadence();
    if (cadence == null) {
      out.println(
          Text.line("No captured run wrote " + growth.urn() + ", and it has not been measured."));
      return;
    }
    List<String> findings = GrowthWords.findings(growth);
    findings.forEach(sentence -> out.println(Text.line(sentence)));
    if (!findings.isEmpty()) {
      out.println();
    }
    Table table =
        Table.headed(
                cadence.isDated() ? "PARTITION" : "LOAD",
                "DAY",
                "ROWS",
                "",
                "WHICH ARE",
                "USUAL",
                "SIZE",
                Ascii.toUpperCase(GrowthWords.readyHeading(cadence)),
                "TOOK",
                "RUN")
            .alignRight(2, 5, 6, 8);
    for (Batch batch : growth.batches()) {
      table.row(
          batch.label(),
          GrowthWords.weekday(batch.day()),
          number(batch.rows()),
          GrowthWords.remark(batch),
          GrowthWords.basis(batch),
          usual(batch),
          words(batch.bytes(), Words::size),
          words(batch.readyAfterMillis(), millis -> GrowthWords.ready(millis, cadence)),
          words(batch.tookMillis(), Durations::inWords),
          Strings.nullToEmpty(batch.runId()));
    }
    table.print(out);
    out.println(Text.line("Times are in " + growth.timeZone() + "."));
    printRecords(growth.batches(), out);
    growth.trail().forEach(step -> printInputs(step, out));
  }

  private static void printRecords(List<Batch> batches, PrintWriter out) {
    Table table = Table.indented().alignRight(1, 2, 3, 4);
    for (Batch batch : batches) {
      Transferred records = batch.transfer();
      if (records != null) {
        if (table.isEmpty()) {
          table.row("", "READ", "WRITTEN", "DIRTY", "FILTERED");
        }
        table.row(
            batch.label(),
            number(records.recordsRead()),
            number(records.recordsWritten()),
            number(records.recordsDirty()),
            number(records.recordsFiltered()));
      }
    }
    table.printUnder("Records", out);
  }

  private static void printInputs(Step step, PrintWriter out) {
    if (step.inputs().isEmpty()) {
      return;
    }
    Table table =
        Table.indented()
            .alignRight(2, 5, 6)
            .row("INPUT", "PART", "ROWS", "", "WHICH ARE", "USUAL", "READ BY THE RUN", "");
    for (Step.Input input : step.inputs()) {
      String name = DatasetNames.typed(input.urn().toString());
      Batch batch = input.batch();
      if (batch == null) {
        table.row(name, "", Cells.UNKNOWN, "", "", Cells.UNKNOWN, number(input.rowsRead()), "");
      } else {
        table.row(
            name,
            batch.label(),
            number(batch.rows()),
            GrowthWords.remark(batch),
            GrowthWords.basis(batch),
            usual(batch),
            number(input.rowsRead()),
            GrowthWords.reading(input));
      }
    }
    table.printUnder(
        Text.line("Inputs of " + GrowthWords.name(step) + ", as they were when it read them"), out);
  }

  private static String usual(Batch batch) {
    UsualRows usual = batch.usual();
    return usual == null ? Cells.UNKNOWN : Text.number(usual.rows());
  }

  private static String number(@Nullable Long number) {
    return words(number, Text::number);
  }

  private static String words(@Nullable Long figure, LongFunction<String> inWords) {
    return figure == null ? Cells.UNKNOWN : inWords.apply(figure);
  }
}

package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "missing-comments",
    description = "List the tables and columns without comments, the most-read first.")
final class CommentsCommand extends PagedCommand {
  private static final String ROUTE = "missing-comments";
  private static final int MAX_NAMES_LENGTH = 60;

  @Option(names = "--database", paramLabel = "DB", description = "Only its tables.")
  private String database = "";

  @Option(
      names = "--domain",
      paramLabel = "D",
      description = "Only the tables of this domain, or of '(no domain)'.")
  private String domain = "";

  @Option(
      names = "--owner",
      paramLabel = "NAME",
      description = "Only this owner's, or with '(none)' nobody's.")
  private String owner = "";

  @Option(
      names = "--by",
      paramLabel = "B",
      description = "Sum them up by domain, database or owner.")
  private @Nullable String by;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Also save the whole list, for a spreadsheet.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    if (by != null && !List.of("domain", "database", "owner").contains(by)) {
      throw mistake("--by takes domain, database or owner.");
    }
    Map<String, String> question = Map.of("domain", domain, "database", database, "owner", owner);
    if (csv != null) {
      api.saveCsv(ROUTE, question, csv);
    }
    return page(api, ROUTE, question);
  }

  @Override
  void show(JsonNode answer) {
    JsonNode total = answer.path("total");
    out()
        .printf(
            "%s tables and %s columns have no comment.%n",
            share(total, "tables"), share(total, "columns"));
    if (answer.path("items").isEmpty()) {
      return;
    }
    out().println();
    if (by == null) {
      tables(answer.path("items")).print(out());
      sayIfCut(answer);
    } else if (by.equals("domain") && answer.path("domains").isEmpty()) {
      out().println("There are no domains. Make one with wakeline domains create.");
    } else {
      Table groups =
          Table.headed(
                  by.toUpperCase(Locale.ROOT),
                  "READS IN 30 DAYS",
                  "TABLES WITHOUT",
                  "COLUMNS WITHOUT")
              .alignRight(1, 2, 3);
      for (JsonNode group : answer.path(by + "s")) {
        groups.row(
            DatasetNames.typed(group.path("name").asText()),
            Cells.number(group.path("reads")),
            share(group, "tables"),
            share(group, "columns"));
      }
      groups.print(out());
    }
  }

  private static Table tables(JsonNode items) {
    Table tables =
        Table.headed("TABLE", "READS IN 30 DAYS", "OWNER", "COMMENT", "COLUMNS WITHOUT", "WHICH")
            .alignRight(1, 4);
    for (JsonNode table : items) {
      tables.row(
          DatasetNames.typed(table.path("urn").asText()),
          Cells.number(table.path("reads")),
          Cells.text(table.path("owner")),
          table.path("hasComment").asBoolean() ? "present" : "missing",
          table.path("columnsWithout").size() + " of " + table.path("columns").asInt(),
          Words.excerpt(Cells.list(table.path("columnsWithout")), MAX_NAMES_LENGTH));
    }
    return tables;
  }

  private static String share(JsonNode group, String of) {
    return Cells.number(group.path(of + "Without")) + " of " + Cells.number(group.path(of));
  }
}

package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.function.Function;

/** The lists that a person's holdings and a handover have in common. An empty one is left out. */
record HoldingsReport(JsonNode answer, PrintWriter out) {
  void printAllButTablesAndFlows() {
    printSeats("Domains", "domains");
    print(
        "Subscriptions",
        "subscriptions",
        wish -> wish.path("channel").asText() + " " + wish.path("address").asText(""));
    print("Metrics", "metrics", Cells::text);
    print("Declared scripts and reports", "declarations", Cells::text);
  }

  void printSeats(String title, String list) {
    print(
        title,
        list,
        seat -> seat.path("domain").asText() + " (" + seat.path("place").asText() + ")");
  }

  void printFlows(String title) {
    print(title, "flows", flow -> Cells.text(flow.path("name")));
  }

  void print(String title, String list, Function<JsonNode, String> line) {
    Table table = Table.indented();
    answer.path(list).forEach(item -> table.row(line.apply(item)));
    table.printUnder(title, out);
  }
}

package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.web.Money;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "prices",
    description = "List or change the prices, the currency and the billing time zone.",
    subcommands = {
      PricesCommand.Configure.class,
      PricesCommand.Add.class,
      PricesCommand.Remove.class,
      PricesCommand.Storage.class
    })
final class PricesCommand extends QueryCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("billing", Map.of());
  }

  @Override
  void show(JsonNode billing) {
    print(billing, out());
  }

  private static void print(JsonNode billing, PrintWriter out) {
    Table.indented()
        .row(
            "Currency",
            billing.path("currency").asText("none; set it with wakeline prices configure"))
        .row("Time zone", billing.path("timeZone").asText())
        .fact("Domains on trial until", billing.path("domainTrialUntil").asText(""))
        .fact("Closed months", Cells.list(billing.path("closedMonths")))
        .print(out);
    out.println();
    if (billing.path("prices").isEmpty()) {
      out.println("There are no prices for YARN. Add one with wakeline prices add.");
    } else {
      Costs.prices(billing.path("prices")).print(out);
    }
    if (!billing.path("storagePrices").isEmpty()) {
      Costs.storagePrices(billing.path("storagePrices")).printUnder("Storage", out);
    }
  }

  @Command(
      name = "configure",
      description = "Set the currency, the time zone that days are cut in, or the domains' trial.")
  static final class Configure extends QueryCommand {
    @Option(
        names = "--currency",
        paramLabel = "C",
        description = "Such as CNY. It converts no price.")
    private String currency = "";

    @Option(names = "--time-zone", paramLabel = "Z", description = "Such as Asia/Shanghai.")
    private String timeZone = "";

    @Option(
        names = "--domain-trial-until",
        paramLabel = "DAY",
        description =
            "Bill it and earlier open days by the domains' rules as they stand at its end.")
    private String domainTrialUntil = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      if (currency.isEmpty() && timeZone.isEmpty() && domainTrialUntil.isEmpty()) {
        throw mistake("Give --currency, --time-zone or --domain-trial-until.");
      }
      return api.sendFields(
          "PUT",
          "billing",
          Map.of("currency", currency, "timeZone", timeZone, "domainTrialUntil", domainTrialUntil));
    }

    @Override
    void show(JsonNode billing) {
      print(billing, out());
    }
  }

  @Command(
      name = "storage",
      description =
          "Add a price of storage, in place of any with its day and folder, or remove one.")
  static final class Storage extends QueryCommand {
    @Option(
        names = "--from",
        required = true,
        paramLabel = "DAY",
        description = "Its first day, such as 2026-03-16.")
    private String from = "";

    @Option(
        names = "--under",
        paramLabel = "URI",
        description = "A file system or folder. Default: everywhere.")
    private String under = "";

    @Option(
        names = "--gib-month",
        paramLabel = "P",
        description = "For a GiB before replication, kept for a calendar month.")
    private String gibMonth = "";

    @Option(names = "--note", paramLabel = "N", description = "Shown on every bill that uses it.")
    private String note = "";

    @Option(names = "--remove", description = "Remove the price with that day and folder.")
    private boolean remove;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      if (remove != gibMonth.isEmpty()) {
        throw mistake("Give either --gib-month or --remove.");
      }
      return remove
          ? api.send("DELETE", "storage-prices", Map.of("from", from, "under", under))
          : api.sendFields(
              "POST",
              "storage-prices",
              Map.of("from", from, "under", under, "gibMonth", gibMonth, "note", note));
    }

    @Override
    void show(JsonNode billing) {
      print(billing, out());
    }
  }

  /** A change to one price, which is answered with its effect. */
  private abstract static class Change extends QueryCommand {
    @Option(
        names = "--from",
        required = true,
        paramLabel = "DAY",
        description = "Its first day, such as 2026-03-16.")
    private String from = "";

    @Option(names = "--cluster", paramLabel = "C", description = "Default: all.")
    private String cluster = "";

    @Option(
        names = "--queue",
        paramLabel = "Q",
        description = "With the queues under it. Default: all.")
    private String queue = "";

    @Option(names = "--preview", description = "Show the effect, and change nothing.")
    boolean preview;

    final Map<String, String> which() {
      return new HashMap<>(Map.of("from", from, "cluster", cluster, "queue", queue));
    }

    @Override
    final void show(JsonNode effect) {
      out()
          .println(
              "The bill from %s to %s:"
                  .formatted(effect.path("from").asText(), effect.path("to").asText()));
      if (!effect.path("domains").isEmpty()) {
        by("domain", effect).print(out());
        out().println();
      }
      by("queue", effect).print(out());
      out().println(preview ? "Nothing was changed." : "The price list is changed.");
    }

    private static Table by(String what, JsonNode effect) {
      Table table =
          Table.headed(Ascii.toUpperCase(what), "BEFORE", "AFTER", "CHANGE").alignRight(1, 2, 3);
      effect.path(what + "s").forEach(line -> row(table, line.path(what).asText(), line));
      row(table, "= total", effect);
      return table;
    }

    private static void row(Table table, String name, JsonNode effect) {
      JsonNode before = effect.path("before");
      JsonNode after = effect.path("after");
      table.row(
          name,
          Costs.amount(before),
          Costs.amount(after),
          Money.change(Costs.of(after), Costs.of(before)));
    }
  }

  @Command(
      name = "add",
      description = "Add a price, in place of any with its day, cluster and queue.")
  static final class Add extends Change {
    @Option(
        names = "--vcore-hour",
        required = true,
        paramLabel = "P",
        description = "Such as 0.12.")
    private String vcoreHour = "";

    @Option(names = "--gib-hour", required = true, paramLabel = "P", description = "Such as 0.02.")
    private String gibHour = "";

    @Option(names = "--note", paramLabel = "N", description = "Shown on every bill that uses it.")
    private String note = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Map<String, String> fields = which();
      fields.putAll(Map.of("vcoreHour", vcoreHour, "gibHour", gibHour, "note", note));
      return api.sendFields("POST", "prices?preview=" + preview, fields);
    }
  }

  @Command(name = "remove", description = "Remove a price.")
  static final class Remove extends Change {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Map<String, String> parameters = which();
      parameters.put("preview", Boolean.toString(preview));
      return api.send("DELETE", "prices", parameters);
    }
  }
}

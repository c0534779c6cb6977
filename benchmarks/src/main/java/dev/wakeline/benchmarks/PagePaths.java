package dev.wakeline.benchmarks;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;

/** An address of each page of the loaded warehouse. A table's pages come for the hardest two. */
final class PagePaths {
  private static final List<String> OF_THE_SITE =
      List.of(
          "/",
          "/?q=",
          "/?q=user",
          "/?q=refund+amount&platform=hive",
          "/?owner=team-0",
          "/browse",
          "/browse?platform=hive&system=default",
          "/browse?platform=hive&system=default&database=dwd&cursor=2000",
          "/metrics",
          "/metric?name=" + PeoplesLoad.metric(1),
          "/metric/history?name=" + PeoplesLoad.metric(1),
          "/metric/edit?name=" + PeoplesLoad.metric(1),
          "/models",
          "/model?name=" + PeoplesLoad.model(0),
          "/model/edit?name=" + PeoplesLoad.model(0),
          "/dictionary",
          "/dictionary/import",
          "/alerts",
          "/changes",
          "/check",
          "/quality",
          "/ready-times",
          "/unused",
          "/unused/capture",
          "/comments",
          "/profiles",
          "/costs/storage",
          "/costs/storage?cursor=50000",
          "/costs",
          "/costs?by=job",
          "/costs?by=user",
          "/costs?by=queue",
          "/costs?of=waste",
          "/prices",
          "/workflows",
          "/flow?name=warehouse/daily0",
          "/execution?id=1",
          "/runs",
          "/run?id=" + Timetable.idOf(1),
          "/job?name=load_" + MadeUpWarehouse.WIDE.replace('.', '_'),
          "/applications",
          "/application?id=" + MadeUpYarn.id(1),
          "/coverage",
          "/systems",
          "/system?id=hive://default",
          "/sources",
          "/notifications",
          "/identity",
          "/declarations",
          "/declaration",
          "/account",
          "/users",
          "/audit",
          "/domains",
          "/people",
          "/person?name=etl",
          "/requests",
          "/sensitive",
          "/sensitive/sampling",
          "/ranger",
          "/api-docs");

  private static final List<String> OF_A_TABLE =
      List.of(
          "/dataset?urn=%s",
          "/dataset?urn=%s&column=id",
          "/dataset/use?urn=%s",
          "/dictionary/edit?urn=%s",
          "/dictionary/history?urn=%s",
          "/lineage?urn=%s",
          "/joins?urn=%s",
          "/impact?urn=%s",
          "/impact?urn=%s&change=drop_column&column=id",
          "/timeline?urn=%s&since=2025-01-01",
          "/cost?urn=%s",
          "/trend?urn=%s",
          "/runs?input=%s",
          "/runs?output=%s",
          "/changes?urn=%s",
          "/quality/table?urn=%s",
          "/profile?urn=%s",
          "/access?urn=%s",
          "/access/history?urn=%s",
          "/why-late?urn=%s",
          "/rerun-plan?urn=%s");

  private PagePaths() {}

  static List<String> in(ServedCollector collector) throws IOException {
    String hub = MadeUpWarehouse.urnOf(MadeUpWarehouse.HUB);
    String wide = MadeUpWarehouse.urnOf(MadeUpWarehouse.WIDE);
    List<String> ofSingleThings =
        List.of(
            "/cost/why?urn=" + wide,
            "/dataset?urn=" + hub + "&column=id&asOf=" + LocalDate.now(ZoneOffset.UTC).minusDays(7),
            "/change?id=" + collector.get("changes?urn=" + hub).at("/items/0/id").asText(),
            "/alert?id=" + collector.get("alerts").at("/items/0/id").asText(),
            "/alert?id=" + collector.get("alerts?urn=" + hub).at("/items/0/id").asText());
    List<String> ofTables =
        Stream.of(hub, wide)
            .flatMap(table -> OF_A_TABLE.stream().map(page -> page.formatted(table)))
            .toList();
    return Stream.of(OF_THE_SITE, ofSingleThings, ofTables).flatMap(List::stream).toList();
  }
}

package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.impact.WhatIf;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a change to a table would do.
 *
 * @param answer null until the question is complete, and when it is refused
 */
record ImpactPage(
    Status status,
    Urn urn,
    List<Definition.Field> columns,
    WhatIf question,
    WhatIf.@Nullable Answer answer,
    @Nullable String refusal) {
  static ImpactPage read(Parameters parameters, Sql sql, Clock clock) {
    Dataset table = WhatIf.tableIn(parameters, sql);
    WhatIf question = WhatIf.from(parameters);
    WhatIf.Answer answer = null;
    String refusal = null;
    try {
      answer = question.isComplete() ? question.answer(table, sql, clock) : null;
    } catch (Problem problem) {
      refusal = problem.body().detail();
    }
    List<Definition.Field> columns = WhatIf.definitionOf(table, sql).columns();
    return new ImpactPage(Status.read(sql), table.urn(), columns, question, answer, refusal);
  }

  static Href of(Urn table) {
    return Href.to("/impact").with("urn", table);
  }

  static String inWords(WhatIf.Change change) {
    return switch (change) {
      case DROP_COLUMN -> Say.text("Drop a column");
      case RENAME_COLUMN -> Say.text("Rename a column");
      case RETYPE_COLUMN -> Say.text("Retype a column");
      case MOVE_COLUMN -> Say.text("Move a column");
      case ADD_COLUMN -> Say.text("Add a column");
      case RENAME_TABLE -> Say.text("Rename the table");
      case DROP_TABLE -> Say.text("Drop the table");
      case TRUNCATE_TABLE -> Say.text("Truncate the table");
    };
  }

  String given(String parameter) {
    return question.parameters().optional(parameter).orElse("");
  }

  boolean chose(String parameter, Definition.Field column) {
    return given(parameter).equalsIgnoreCase(column.name());
  }

  /** The chosen column stays chosen from one change of columns to the next. */
  Href asking(WhatIf.Change change) {
    boolean keepsColumn =
        change.needs("column")
            && change != WhatIf.Change.ADD_COLUMN
            && columns.stream().anyMatch(column -> chose("column", column));
    return of(urn)
        .with("change", change.lowerCase())
        .with("column", keepsColumn ? given("column") : null);
  }

  Href csv() {
    return Href.keeping(
            "/api/v1/impact", question.parameters(), "column", "to", "type", "first", "after")
        .with("urn", urn)
        .with("change", question.change().lowerCase())
        .with("format", "csv");
  }

  List<Impact.Job> jobs(Impact.Outcome outcome) {
    return requireNonNull(answer).jobs().stream().filter(job -> job.outcome() == outcome).toList();
  }
}

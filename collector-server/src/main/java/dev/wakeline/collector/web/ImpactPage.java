package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.impact.WhatIf;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.ReportThread;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    @Nullable Kept<WhatIf.Answer> answer,
    Map<Impact.Outcome, Portion<Impact.Job>> jobs,
    @Nullable String refusal) {
  private static final String PATH = "/impact";

  static void register(Pages pages, ReportThread reports) {
    KeptAnswers<WhatIf.Question, WhatIf.Answer> answers = new KeptAnswers<>(reports, pages.clock());
    pages.getKept(
        PATH, "impact", (parameters, sql, clock) -> read(parameters, answers, sql, clock));
  }

  private static Optional<ImpactPage> read(
      Parameters parameters,
      KeptAnswers<WhatIf.Question, WhatIf.Answer> answers,
      Sql sql,
      Clock clock) {
    Dataset table = WhatIf.tableIn(parameters, sql);
    WhatIf asked = WhatIf.from(parameters);
    WhatIf.Question question;
    try {
      if (!asked.isComplete()) {
        return Optional.of(of(table, asked, null, null, sql));
      }
      question = asked.about(table, sql);
    } catch (Problem problem) {
      return Optional.of(of(table, asked, null, problem.body().detail(), sql));
    }
    return answers
        .get(question, table.id(), sql, snapshot -> question.answer(snapshot, clock))
        .map(answer -> of(table, asked, answer, null, sql));
  }

  private static ImpactPage of(
      Dataset table,
      WhatIf asked,
      @Nullable Kept<WhatIf.Answer> answer,
      @Nullable String refusal,
      Sql sql) {
    List<Impact.Job> all = answer == null ? List.of() : answer.value().jobs();
    Map<Impact.Outcome, Portion<Impact.Job>> jobs = new EnumMap<>(Impact.Outcome.class);
    for (Impact.Outcome outcome : Impact.Outcome.values()) {
      jobs.put(
          outcome,
          Portion.of(
              all.stream().filter(job -> job.outcome() == outcome).toList(),
              hrefOf(PATH, table.urn(), asked),
              outcome.lowerCase(),
              asked.parameters()));
    }
    List<Definition.Field> columns = WhatIf.definitionOf(table, sql).columns();
    return new ImpactPage(Status.read(sql), table.urn(), columns, asked, answer, jobs, refusal);
  }

  static Href of(Urn table) {
    return Href.to(PATH).with("urn", table);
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
    return hrefOf("/api/v1/impact", urn, question).with("format", "csv");
  }

  private static Href hrefOf(String path, Urn table, WhatIf asked) {
    return Href.keeping(path, asked.parameters(), "column", "to", "type", "first", "after")
        .with("urn", table)
        .with("change", asked.change().lowerCase());
  }
}

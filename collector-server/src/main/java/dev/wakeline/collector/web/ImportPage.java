package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.Encoding;
import dev.wakeline.collector.dictionary.ImportReport;
import dev.wakeline.collector.dictionary.ImportReport.Outcome;
import dev.wakeline.collector.dictionary.ImportReport.Row;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form for a file, and what its import would do or did.
 *
 * @param upload null before a file is chosen
 * @param only the outcome of the rows that are listed; null for all
 */
record ImportPage(
    HeldFiles.@Nullable Upload upload,
    @Nullable String refusal,
    @Nullable Outcome only,
    List<Row> rows,
    Pager pager) {
  static final String PATH = "/dictionary/import";
  static final String APPLY = "/dictionary/import/apply";
  static final String REPORT = "/dictionary/import/report";

  static ImportPage withoutFile(@Nullable String refusal) {
    return new ImportPage(null, refusal, null, List.of(), new Pager(null, null));
  }

  /** The rows that need a look come first. */
  static ImportPage of(HeldFiles.Upload upload, Parameters parameters) {
    Outcome only =
        parameters.optional("only").isPresent() ? parameters.choice("only", Outcome.REFUSED) : null;
    ImportReport report = upload.report();
    List<Row> all = report == null ? List.of() : report.rows();
    Paging paging = Paging.from(parameters);
    Page<Row> page =
        Page.counted(
            paging,
            (offset, limit) ->
                all.stream()
                    .filter(row -> only == null || row.outcome() == only)
                    .sorted(Comparator.comparing(Row::outcome))
                    .skip(offset)
                    .limit(limit)
                    .toList());
    Href list = Href.keeping(PATH, parameters, "upload", "only", "limit");
    return new ImportPage(
        upload, upload.refusal(), only, page.items(), Pager.of(list, "cursor", paging, page));
  }

  static Href href(HeldFiles.Upload upload) {
    return Href.to(PATH).with("upload", upload.id());
  }

  Encoding encoding() {
    return upload == null ? Encoding.UTF_8 : upload.encoding();
  }

  static String nameOf(Outcome outcome) {
    return switch (outcome) {
      case REFUSED -> Say.text("refused||a row");
      case CHANGED -> Say.text("changed||a row");
      case ADDED -> Say.text("added||a row");
      case SAME -> Say.text("same||a row");
    };
  }
}

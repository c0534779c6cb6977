package dev.wakeline.collector.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.io.ByteSource;
import dev.wakeline.collector.dictionary.Encoding;
import dev.wakeline.collector.dictionary.ImportReport;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Keeps uploaded files in memory between preview and import, so that nobody chooses one twice. */
final class HeldFiles {
  private static final Duration KEPT = Duration.ofHours(1);
  private static final long BUDGET_BYTES = 96L << 20;
  private static final int BYTES_PER_ROW = 400;

  /** A file as it was read in one encoding: it has either a report or a refusal. */
  record Upload(
      String id,
      String owner,
      String name,
      ByteSource content,
      Encoding encoding,
      @Nullable ImportReport report,
      @Nullable String refusal) {
    Upload(String owner, String name, ByteSource content, Encoding encoding) {
      this(UUID.randomUUID().toString(), owner, name, content, encoding, null, null);
    }

    Upload reporting(ImportReport outcome) {
      return new Upload(id, owner, name, content, encoding, outcome, null);
    }

    Upload refused(String why) {
      return new Upload(id, owner, name, content, encoding, null, why);
    }

    /** The report holds the file's text once more, at two bytes a character. */
    private int weight() {
      int rows = report == null ? 1 : report.rows().size() + 1;
      return Math.toIntExact(3 * content.sizeIfKnown().or(0L)) + rows * BYTES_PER_ROW;
    }
  }

  private final Cache<String, Upload> uploads =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .expireAfterAccess(KEPT)
          .maximumWeight(BUDGET_BYTES)
          .<String, Upload>weigher((id, upload) -> upload.weight())
          .build();

  void hold(Upload upload) {
    uploads.put(upload.id(), upload);
  }

  Optional<Upload> find(String id, String owner) {
    return Optional.ofNullable(uploads.getIfPresent(id)).filter(held -> held.owner().equals(owner));
  }
}

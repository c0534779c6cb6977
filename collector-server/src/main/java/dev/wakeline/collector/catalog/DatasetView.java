package dev.wakeline.collector.catalog;

import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.domains.TableDomain;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.LabelTag;
import dev.wakeline.collector.runs.LastWrite;
import dev.wakeline.collector.sizes.TableSize;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the catalog knows of one dataset.
 *
 * @param incarnations how many unrelated tables have ended up with this URN
 * @param description what people wrote, in Markdown, beside the source's comment
 * @param ownerSet whether someone set the owner, in place of the engine's
 * @param domain null if no rule matches it
 * @param label the system that a folder's data comes from
 * @param columnsInUse stands in for the schema of a dataset outside the warehouse
 * @param columnNotes of the columns that have a note, or inherit one
 * @param sensitive its sensitive labels, without the rejected
 * @param rows in the whole table, as last measured or as a later write that replaced them all tells
 * @param rowsAt when it had those rows
 * @param size null until a source has tried to measure it
 * @param watermark its newest partition with data
 * @param createdAt null unless a source saw it made, or its site tells
 * @param otherAddresses the first few that identity rules lead to it, without its shards
 * @param shards 0 unless it is a logical table
 * @param sharesLocationWith the other tables over the same files
 * @param schemaVersions the newest first
 */
public record DatasetView(
    Urn urn,
    int incarnation,
    int incarnations,
    String name,
    String type,
    @Nullable String comment,
    @Nullable String description,
    @Nullable String grain,
    List<String> tags,
    @Nullable String owner,
    boolean ownerSet,
    @Nullable TableDomain domain,
    @Nullable Urn location,
    @Nullable String format,
    @Nullable String label,
    @Nullable StoredText viewText,
    List<Definition.Field> columns,
    List<String> columnsInUse,
    List<NoteView> columnNotes,
    List<LabelTag> sensitive,
    @Nullable Long rows,
    @Nullable Instant rowsAt,
    @Nullable TableSize size,
    @Nullable String watermark,
    @Nullable LastWrite lastWrite,
    boolean dropped,
    @Nullable Instant createdAt,
    @Nullable Instant droppedAt,
    List<Urn> formerNames,
    List<Urn> otherAddresses,
    int shards,
    List<Urn> sharesLocationWith,
    List<Version> schemaVersions) {

  /** {@code runId} is null when the columns were only seen in use, and not being set. */
  public record Version(
      int version, Instant since, @Nullable String runId, List<Definition.Field> columns) {}
}

package dev.wakeline.collector.catalog;

import dev.wakeline.collector.dictionary.Entry;
import dev.wakeline.collector.dictionary.Inheritance;
import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.disclosure.ViewText;
import dev.wakeline.collector.domains.TableDomain;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.SchemaVersion;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.LabelTag;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.LastWrite;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Puts together what identity and runs know of a dataset. */
public final class Catalog {
  private static final int MAX_VERSIONS = 50;

  private final Sql sql;
  private final Clock clock;
  private final Datasets datasets;
  private final Definitions definitions;
  private final Bindings bindings;
  private final Runs runs;

  public Catalog(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
    this.bindings = new Bindings(sql);
    this.runs = new Runs(sql, clock);
  }

  public DatasetView describe(Dataset dataset) {
    Optional<Definition> definition = definitions.of(dataset);
    Optional<Owners.Owner> owner = new Owners(sql).of(dataset);
    Inheritance notes = new Inheritance(dataset, sql);
    NoteView about = notes.noteOn(Entry.ITSELF);
    Shards shards = new Shards(sql);
    Optional<LastWrite> lastWrite = runs.lastWrite(dataset);
    Sizes.Present measured = new Sizes(sql).of(dataset, clock.instant());
    Optional<RowCount> rows =
        dataset.dropped() ? Optional.empty() : RowCount.latestOf(lastWrite, measured.size());
    // A rename may have moved the files without telling where to.
    Optional<Urn> location =
        definition
            .map(Definition::location)
            .map(bindings.rules()::spelling)
            .filter(
                at ->
                    dataset.dropped()
                        || bindings.tablesAt(at, Times.FOREVER - 1).contains(dataset.id()));
    return new DatasetView(
        dataset.urn(),
        dataset.incarnation(),
        datasets.incarnations(dataset.urn()).size(),
        dataset.urn().name(),
        Definitions.typeOf(dataset, definition),
        definition.map(Definition::comment).orElse(null),
        about.description(),
        about.grain(),
        about.tags(),
        owner.map(Owners.Owner::name).orElse(null),
        owner.filter(Owners.Owner::set).isPresent(),
        TableDomain.of(dataset.urn(), sql).orElse(null),
        location.orElse(null),
        definition.map(Definition::format).orElse(null),
        definition.map(Definition::label).orElse(null),
        definition.map(new ViewText(dataset.urn(), dataset.id())::in).orElse(null),
        definition.map(Definition::columns).orElse(List.of()),
        dataset.urn().isTable() ? List.of() : ColumnWalk.columnsInUse(dataset, sql),
        notes.columnNotes(),
        new Labels(sql).on(dataset).holding().map(LabelTag::of).toList(),
        rows.map(RowCount::rows).orElse(null),
        rows.map(RowCount::at).orElse(null),
        measured.size().orElse(null),
        measured.watermark().orElse(null),
        lastWrite.orElse(null),
        dataset.dropped(),
        Times.instantOrNull(dataset.createdAt()),
        Times.instantOrNull(dataset.droppedAt()),
        dataset.formerNames(),
        shards.otherAddressesOf(dataset),
        shards.of(dataset).size(),
        location.map(at -> othersAt(at, dataset)).orElse(List.of()),
        datasets.versions(dataset.id(), MAX_VERSIONS).stream().map(this::view).toList());
  }

  private List<Urn> othersAt(Urn location, Dataset dataset) {
    if (dataset.dropped()) {
      return List.of();
    }
    return bindings.tablesAt(location, Times.FOREVER - 1).stream()
        .filter(other -> !other.equals(dataset.id()))
        .map(other -> datasets.get(other).urn())
        .sorted()
        .toList();
  }

  private DatasetView.Version view(SchemaVersion version) {
    return new DatasetView.Version(
        version.version(),
        Instant.ofEpochMilli(version.time()),
        version.runId(),
        definitions.get(version.definition()).columns());
  }
}

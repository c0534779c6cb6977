package dev.wakeline.collector.search;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.wakeline.collector.dictionary.Dictionary;
import dev.wakeline.collector.dictionary.Note;
import dev.wakeline.collector.dictionary.PlainText;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.ListedDatasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.metrics.MetricText;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.models.Model;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.JobRunIndex;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.workflow.ScheduledJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the entry of a dataset, job, metric, model or domain, from what the catalog says of it now.
 */
final class Describer {
  private final Sql sql;
  private final ListedDatasets datasets;
  private final Dictionary dictionary;

  Describer(Sql sql) {
    this.sql = sql;
    this.datasets = new ListedDatasets(sql);
    this.dictionary = new Dictionary(sql);
  }

  /** Empty for what is not there, or not to be found. */
  Optional<Entry> describe(Shelf shelf, String key) {
    return switch (shelf) {
      case DATASETS -> datasets.find(DatasetId.parse(key)).map(this::dataset);
      case METRICS -> new Metrics(sql).find(Long.parseLong(key)).map(it -> metric(key, it.text()));
      case MODELS -> new Models(sql).find(Long.parseLong(key)).map(Describer::model);
      case JOBS -> job(key);
      case DOMAINS -> domain(Long.parseLong(key));
    };
  }

  private Entry dataset(Dataset dataset) {
    Urn urn = dataset.urn();
    Definition definition = new Definitions(sql).of(dataset).orElse(Definition.UNKNOWN);
    var notes = dictionary.of(dataset.id());
    String owner = new Owners(sql).of(dataset).map(Owners.Owner::name).orElse(null);
    Kind kind = Kind.of(urn, definition.type());

    Set<String> facets =
        facets(kind, owner, Stream.of(urn.toString(), urn.name(), Place.ownName(urn)));
    Place place = Place.of(urn);
    facets.add(Facet.PLATFORM.term(place.platform()));
    facets.add(Facet.SYSTEM.term(place.system()));
    facets.add(Facet.DATABASE.term(place.database()));
    // A database's name also stands for its schemas.
    facets.add(Facet.DATABASE.term(place.database().replaceFirst("\\..*", "")));
    notes.about().tags().forEach(tag -> facets.add(Facet.TAG.term(tag)));

    List<Passage> passages = new ArrayList<>();
    passages.add(passage(urn.name(), definition.comment(), notes.about(), definition.label()));
    for (Definition.Field column : definition.columns()) {
      Note note = notes.note(column.name());
      note.tags().forEach(tag -> facets.add(Facet.TAG.term(tag)));
      passages.add(passage(column.name(), column.comment(), note, null));
    }
    return new Entry(
        kind,
        dataset.id().toString(),
        urn.toString(),
        dataset.dropped(),
        owner,
        String.join(" ", facets),
        Passage.write(passages));
  }

  private static Passage passage(
      String name, @Nullable String comment, Note note, @Nullable String alias) {
    if (note.blank()) {
      return Passage.of(name, comment, null, null, null, alias);
    }
    return Passage.of(
        name,
        comment,
        PlainText.of(note.description()),
        note.values().stream().map(it -> it.value() + "=" + it.meaning()).collect(joining("; ")),
        String.join(Passage.BETWEEN_ITEMS, note.tags()),
        alias,
        note.grain());
  }

  private static Entry metric(String key, MetricText metric) {
    String owner = Strings.emptyToNull(metric.owner());
    Stream<String> names = Stream.concat(Stream.of(metric.name()), metric.otherNames().stream());
    Passage heading =
        Passage.of(
            metric.name(),
            metric.subject(),
            PlainText.of(metric.definition()),
            null,
            null,
            String.join(Passage.BETWEEN_ITEMS, metric.otherNames()));
    String facets = String.join(" ", facets(Kind.METRIC, owner, names));
    return new Entry(Kind.METRIC, key, metric.name(), false, owner, facets, heading.line());
  }

  private static Entry model(Model model) {
    return described(Kind.MODEL, model.id(), model.name(), PlainText.of(model.description()));
  }

  private static Entry described(Kind kind, long id, String name, String description) {
    return new Entry(
        kind,
        Long.toString(id),
        name,
        false,
        null,
        String.join(" ", facets(kind, null, Stream.of(name))),
        Passage.of(name, null, description).line());
  }

  private Optional<Entry> domain(long id) {
    Domains domains = new Domains(sql);
    return domains
        .byId(id)
        .filter(domain -> !domains.isRemoved(id))
        .map(domain -> described(Kind.DOMAIN, id, domain.name(), domain.description()));
  }

  /** One that its scheduler no longer has counts as dropped. */
  private Optional<Entry> job(String name) {
    ScheduledJobs scheduled = new ScheduledJobs(sql);
    if (!scheduled.everHad(name) && new JobRunIndex(sql).ofJob(name, Times.ALWAYS, 1).isEmpty()) {
      return Optional.empty();
    }
    Stream<String> names = Stream.of(name, name.substring(name.lastIndexOf('/') + 1));
    return Optional.of(
        new Entry(
            Kind.JOB,
            name,
            name,
            scheduled.removedAt(name).isPresent(),
            null,
            String.join(" ", facets(Kind.JOB, null, names)),
            Passage.of(name).line()));
  }

  private static Set<String> facets(Kind kind, @Nullable String owner, Stream<String> names) {
    Set<String> facets = new TreeSet<>();
    facets.add(Facet.KIND.term(kind.name()));
    Stream.ofNullable(owner).map(Facet.OWNER::term).forEach(facets::add);
    names.map(Terms::ofName).forEach(facets::add);
    return facets;
  }
}

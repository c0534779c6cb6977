package dev.wakeline.collector.labels;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.Decisions.Filed;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What some decisions come to today. Each follows its table and column through renames. A
 * confirmation also stays on the names that they have had since, until someone decides otherwise
 * there, so that no swap or re-create opens a gap.
 */
public final class Rulings {
  /** A class of data in a column, by names alone, as Ranger knows it. */
  private record Post(Urn table, String column, String dataClass) {}

  private record Moment(Urn name, long time) {}

  private final Bindings bindings;
  private final Datasets datasets;
  private final ColumnNames names;
  private final Map<Moment, DatasetId> meanings = new HashMap<>();
  private final Map<DatasetId, Optional<Dataset>> found = new HashMap<>();
  private final ListMultimap<LabelKey, Filed> history = ArrayListMultimap.create();
  private final Map<LabelKey, Decision> standing = new HashMap<>();
  private final Map<LabelKey, Decision> inherited = new HashMap<>();
  private final Map<ColumnOf<Urn>, Mask> masks = new LinkedHashMap<>();

  public static Rulings all(Sql sql) {
    return new Rulings(new Decisions(sql).all(), sql, new ColumnNames(sql));
  }

  /** All that bear on these datasets, and perhaps more. */
  public static Rulings around(Collection<DatasetId> datasets, Sql sql) {
    return new Rulings(new Decisions(sql).around(datasets), sql, new ColumnNames(sql));
  }

  Rulings(List<Filed> oldestFirst, Sql sql, ColumnNames names) {
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
    this.names = names;
    oldestFirst.forEach(filed -> history.put(keyOf(filed), filed));
    Map<Post, Filed> posts = new HashMap<>();
    history.keySet().stream()
        .sorted(Comparator.comparingLong(key -> lastOn(key).id()))
        .filter(key -> lastOn(key).decision().verdict() != Decision.Verdict.WITHDRAWN)
        .forEach(
            key -> {
              standing.put(key, lastOn(key).decision());
              postsOf(key).forEach(post -> posts.put(post, lastOn(key)));
            });
    posts.entrySet().stream()
        .filter(post -> post.getValue().decision().confirms())
        .sorted(Comparator.comparingLong(post -> post.getValue().id()))
        .forEach(post -> hold(post.getKey(), post.getValue()));
  }

  /** The last on each label, unless that was withdrawn. */
  Map<LabelKey, Decision> standing() {
    return standing;
  }

  /** Confirmations on earlier tables, by the label that each puts up for review on a later one. */
  Map<LabelKey, Decision> inherited() {
    return inherited;
  }

  /** Of a column's several classes, the last to be confirmed with a mask decides. */
  public Map<ColumnOf<Urn>, Mask> masks() {
    return masks;
  }

  /** The newest first. */
  public List<Decision> historyOf(LabelKey key) {
    return Lists.reverse(history.get(key).stream().map(Filed::decision).toList());
  }

  private LabelKey keyOf(Filed filed) {
    DatasetId dataset = meant(filed.name(), filed.time());
    return new LabelKey(
        dataset,
        names.today(new ColumnOf<>(dataset, filed.column()), filed.anchor()),
        filed.dataClass());
  }

  private Filed lastOn(LabelKey key) {
    return Lists.reverse(history.get(key)).get(0);
  }

  /** To confirm again, as for another mask, gives up none of the names of the time before. */
  private Set<Post> postsOf(LabelKey key) {
    Decision.Verdict last = lastOn(key).decision().verdict();
    Set<Post> posts = new LinkedHashSet<>();
    for (Filed filed : Lists.reverse(history.get(key))) {
      if (filed.decision().verdict() != last) {
        break;
      }
      for (Urn table : namesSince(filed, key.dataset())) {
        posts.add(new Post(table, key.column(), key.dataClass()));
        if (!key.column().equals(filed.column()) && !names.mayHave(key.dataset(), filed.column())) {
          posts.add(new Post(table, filed.column(), key.dataClass()));
        }
      }
    }
    return posts;
  }

  private List<Urn> namesSince(Filed filed, DatasetId id) {
    Stream<Urn> later =
        find(id).filter(dataset -> !dataset.urn().equals(filed.name())).stream()
            .flatMap(
                dataset ->
                    Stream.concat(
                        Stream.of(dataset.urn()),
                        dataset.formerNames().stream()
                            .filter(name -> hasMeantSince(name, id, filed.time()))));
    return Stream.concat(Stream.of(filed.name()), later).toList();
  }

  private boolean hasMeantSince(Urn name, DatasetId dataset, long time) {
    return Stream.concat(Stream.of(time), bindings.changesOf(name, time, Times.FOREVER).stream())
        .anyMatch(then -> meant(name, then).equals(dataset));
  }

  private void hold(Post post, Filed confirmation) {
    DatasetId holder = meant(post.table(), Times.FOREVER);
    LabelKey key = new LabelKey(holder, post.column(), post.dataClass());
    Decision decision = standing.getOrDefault(key, confirmation.decision());
    boolean namesake = !holder.equals(meant(confirmation.name(), confirmation.time()));
    if (namesake && !standing.containsKey(key) && names.mayHave(holder, post.column())) {
      inherited.put(key, decision);
    }
    Mask mask = decision.mask();
    if (mask != null) {
      masks.put(new ColumnOf<>(post.table(), post.column()), mask);
      find(holder).ifPresent(table -> masks.put(new ColumnOf<>(table.urn(), post.column()), mask));
    }
  }

  private DatasetId meant(Urn name, long time) {
    return meanings.computeIfAbsent(new Moment(name, time), none -> bindings.meant(name, time));
  }

  private Optional<Dataset> find(DatasetId id) {
    return found.computeIfAbsent(id, datasets::find);
  }
}

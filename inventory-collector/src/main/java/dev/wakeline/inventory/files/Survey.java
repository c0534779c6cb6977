package dev.wakeline.inventory.files;

import com.google.common.collect.Lists;
import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the parts of one table or folder, and tells how they differ from what the errand knew. */
final class Survey {
  private static final int MAX_PARTITIONS = 50_000;
  private static final String NO_PARTITION = "";

  private final Shift shift;
  private final FileErrand errand;
  private final boolean isTable;
  private final Map<String, PartSize> known = new TreeMap<>();
  private final Map<String, String> elsewhere = new TreeMap<>();
  private final Map<String, PartSize> parts = new TreeMap<>();

  /** The partitions that are asked for, and the folders above them; null for all. */
  private final @Nullable Set<String> wanted;

  private boolean cutShort;

  Survey(Shift shift, FileErrand errand) {
    this.shift = shift;
    this.errand = errand;
    this.isTable = errand.getSubject().startsWith("hive://");
    this.wanted = errand.getOnly().map(Survey::withAncestors).orElse(null);
    errand.getKnown().forEach(part -> known.put(part.getPartition(), part));
    errand
        .getElsewhere()
        .forEach(
            partition ->
                partition
                    .getLocation()
                    .ifPresent(location -> elsewhere.put(partition.getName(), location)));
  }

  private static Set<String> withAncestors(List<String> names) {
    Set<String> all = new HashSet<>(names);
    for (String name : names) {
      for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
        all.add(name.substring(0, slash));
      }
    }
    return all;
  }

  Measurement fill(Measurement.Builder measurement)
      throws Unreadable, Outage, InterruptedException {
    look();
    if (cutShort) {
      String why = "the source's time-out came before all of it was measured";
      shift
          .troubles()
          .add("The time-out came before all of " + errand.getSubject() + " was measured.");
      errand
          .getOnly()
          .orElse(List.of())
          .forEach(name -> parts.putIfAbsent(name, Gauge.unsized(name, why)));
      if (wanted == null) {
        parts.put(NO_PARTITION, Gauge.unsized(NO_PARTITION, why));
      }
    } else {
      measurement.setGone(
          known.keySet().stream()
              .filter(name -> isWanted(name) && !parts.containsKey(name))
              .toList());
      measurement.setPartCount(wanted == null ? parts.size() : null);
    }
    return measurement
        .setParts(
            parts.values().stream()
                .filter(part -> !part.equals(known.get(part.getPartition())))
                .toList())
        .build();
  }

  private void look() throws Unreadable, Outage, InterruptedException {
    AllowList.Place place = shift.allowed().place(errand.getLocation());
    Store store = place.store();
    Optional<Entry> top = store.find(place.path());
    Optional<TableLog> log = errand.getFormat().flatMap(TableLog::named);
    if (top.isPresent()) {
      Folder folder = store.list(top.get());
      log = log.isPresent() ? log : TableLog.in(folder, store);
      measure(store, folder, new Gauge(shift, errand, log));
    } else if (wanted == null && elsewhere.isEmpty()) {
      parts.put(NO_PARTITION, Gauge.missing(NO_PARTITION));
    }
    for (Map.Entry<String, String> partition : elsewhere.entrySet()) {
      if (isWanted(partition.getKey()) && hasTime()) {
        add(
            measureElsewhere(
                partition.getKey(), partition.getValue(), new Gauge(shift, errand, log)));
      }
    }
  }

  private void measure(Store store, Folder folder, Gauge gauge)
      throws Unreadable, Outage, InterruptedException {
    if (errand.getPartitionKeys().isEmpty()) {
      add(gauge.measure(NO_PARTITION, Pile.of(store, folder), known.get(NO_PARTITION)));
      return;
    }
    Pile strays = new Pile(store);
    descend(folder, List.of(), gauge, strays);
    if (wanted != null) {
      return;
    } else if (strays.holdsAnything()) {
      parts.put(NO_PARTITION, gauge.measureStrays(NO_PARTITION, strays));
    } else if (parts.isEmpty() && folder.isBeingFilled(shift.clock().instant())) {
      parts.put(NO_PARTITION, strays.uncounted(NO_PARTITION, Gauge.IN_PROGRESS));
    }
  }

  private void descend(Folder folder, List<String> above, Gauge gauge, Pile strays)
      throws Unreadable, Outage, InterruptedException {
    List<String> keys = errand.getPartitionKeys();
    String keyAbove = above.isEmpty() ? PartitionFolder.TOP : keys.get(above.size() - 1);
    strays.addFiles(folder);
    // Downwards, since the latest dates matter most if time runs out.
    for (Entry child : Lists.reverse(folder.folders())) {
      Optional<List<String>> levels =
          PartitionFolder.of(child, keyAbove)
              .filter(
                  level ->
                      level.key().equalsIgnoreCase(keys.get(above.size()))
                          && !(isTable && level.plain()))
              .map(level -> Stream.concat(above.stream(), Stream.of(level.name())).toList());
      String name = String.join("/", levels.orElse(List.of()));
      if (levels.isEmpty() || elsewhere.containsKey(name)) {
        if (wanted == null && hasTime()) {
          strays.addFolder(child);
        }
      } else if (isWanted(name) && hasTime()) {
        enter(child, levels.get(), gauge, strays);
      }
    }
  }

  private void enter(Entry entry, List<String> levels, Gauge gauge, Pile strays)
      throws Unreadable, Outage, InterruptedException {
    String name = String.join("/", levels);
    boolean whole = levels.size() == errand.getPartitionKeys().size();
    Folder folder;
    try {
      folder = strays.store().list(entry);
    } catch (Unreadable why) {
      shift.tell(errand.getSubject(), why.reason());
      if (whole) {
        add(Gauge.unsized(name, why.reason()));
      } else {
        strays.lacks(why);
        Stream.concat(known.keySet().stream(), errand.getOnly().orElse(List.of()).stream())
            .filter(below -> below.startsWith(name + "/"))
            .forEach(below -> parts.put(below, Gauge.unsized(below, why.reason())));
      }
      return;
    }
    if (whole) {
      add(gauge.measure(name, Pile.of(strays.store(), folder), known.get(name)));
    } else {
      descend(folder, levels, gauge, strays);
    }
  }

  private PartSize measureElsewhere(String name, String location, Gauge gauge)
      throws InterruptedException {
    try {
      AllowList.Place place = shift.allowed().place(location);
      Optional<Entry> top = place.store().find(place.path());
      return top.isEmpty()
          ? Gauge.missing(name)
          : gauge.measure(
              name, Pile.of(place.store(), place.store().list(top.get())), known.get(name));
    } catch (Unreadable why) {
      return Gauge.unsized(name, why.reason());
    } catch (Outage outage) {
      return Gauge.unsized(name, "its file system does not answer");
    }
  }

  private void add(PartSize part) throws Unreadable {
    parts.merge(
        part.getPartition(),
        part,
        (one, other) ->
            Gauge.unsized(one.getPartition(), "two folders have its name, in different spellings"));
    if (parts.size() > MAX_PARTITIONS) {
      throw new Unreadable("it has over " + MAX_PARTITIONS + " partitions");
    }
  }

  private boolean isWanted(String name) {
    return wanted == null || wanted.contains(name);
  }

  private boolean hasTime() {
    cutShort |= shift.end().hasPassed();
    return !cutShort;
  }
}

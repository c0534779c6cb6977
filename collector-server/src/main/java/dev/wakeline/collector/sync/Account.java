package dev.wakeline.collector.sync;

import dev.wakeline.collector.sync.SyncPlan.Column;
import dev.wakeline.collector.sync.SyncPlan.Fate;
import dev.wakeline.collector.sync.SyncPlan.Note;
import dev.wakeline.collector.sync.SyncPlan.Origin;
import dev.wakeline.collector.sync.SyncPlan.Setting;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers what the making of one job has to tell. */
final class Account {
  private final Map<Remark, List<String>> remarks = new EnumMap<>(Remark.class);
  private final Set<String> atRisk = new HashSet<>();
  private final List<Setting> settings = new ArrayList<>();

  void remark(Remark remark, String... subjects) {
    remarks.computeIfAbsent(remark, none -> new ArrayList<>()).addAll(List.of(subjects));
  }

  void remarkOn(String column, Remark remark) {
    remark(remark, column);
    if (remark.warning) {
      atRisk.add(column);
    }
  }

  /** Returns the value. */
  String setting(String name, String value, Origin origin) {
    settings.add(new Setting(name, Visible.of(value), origin));
    return value;
  }

  List<Setting> settings() {
    return List.copyOf(settings);
  }

  List<Note> notes() {
    return remarks.entrySet().stream()
        .map(said -> new Note(said.getKey().warning, said.getKey().text, said.getValue()))
        .toList();
  }

  List<Column> columns(List<Match> matches) {
    return matches.stream()
        .map(
            match ->
                new Column(
                    match.name(),
                    match.source() == null ? null : match.source().type(),
                    match.target() == null ? null : match.target().type(),
                    match.fate() == Fate.COPIED && atRisk.contains(match.name())
                        ? Fate.AT_RISK
                        : match.fate()))
        .toList();
  }
}

package dev.wakeline.cli;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** One of Hive's lists of hooks. In every supported Hive, each is empty by default. */
record HookList(String name, SiteFiles site) {
  static final String HOOK = "dev.wakeline.hive.WakelineHook";
  static final List<String> REQUIRED =
      List.of("hive.exec.pre.hooks", "hive.exec.post.hooks", "hive.exec.failure.hooks");
  static final String OPTIONAL = "hive.query.lifetime.hooks";

  boolean hasOurs() {
    return split(site.expand(written())).contains(HOOK);
  }

  /** The list as it is, variables included, with our hook at the end. */
  String withOurs() {
    List<String> hooks = new ArrayList<>(split(written()));
    if (!hasOurs()) {
      hooks.add(HOOK);
    }
    return String.join(",", hooks);
  }

  String withoutOurs() {
    List<String> hooks = new ArrayList<>(split(written()));
    // Our hook may stand in a variable, which then cannot be kept.
    if (hasOurs() && !hooks.contains(HOOK)) {
      hooks = new ArrayList<>(split(site.expand(written())));
    }
    hooks.removeIf(HOOK::equals);
    return String.join(",", hooks);
  }

  /** Hive splits at commas only, so it takes two names with none between them for one. */
  boolean lacksComma() {
    return split(written()).stream().anyMatch(hook -> hook.matches("(?s).*[\\s;].*"));
  }

  private String written() {
    return site.property(name).map(SiteFiles.Property::value).orElse("");
  }

  private static List<String> split(String list) {
    return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(list);
  }
}

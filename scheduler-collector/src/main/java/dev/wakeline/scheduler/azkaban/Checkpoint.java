package dev.wakeline.scheduler.azkaban;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.wakeline.scheduler.sending.SentExecution;
import dev.wakeline.scheduler.sending.SentFlow;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How far Azkaban has been read. A poll changes it in place. */
final class Checkpoint {
  /** By name, which a new project may take over from a deleted one. */
  @JsonProperty final Map<String, KnownProject> projects = new TreeMap<>();

  @JsonProperty int lastExecution;

  @JsonProperty final Map<Integer, SentExecution> unfinished = new TreeMap<>();

  @JsonProperty
  @JsonDeserialize(as = LinkedHashSet.class)
  final Set<String> reported = new LinkedHashSet<>();

  /** The projects that have had one name. */
  static final class KnownProject {
    /** Of the last one that was read. */
    @JsonProperty int id;

    @JsonProperty int version;

    /** Of all that its flows were made from, so that they are read only after a change. */
    @JsonProperty String digest = "";

    @JsonProperty final Map<String, SentFlow> flows = new TreeMap<>();
  }
}

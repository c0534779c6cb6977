package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.wakeline.scheduler.sending.SentExecution;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How far Oozie has been read. A poll changes it in place. Workflows are named by their ids. */
final class Checkpoint {
  /** On Oozie's clock. */
  @JsonProperty long modifiedUntil;

  /** Those that were read and are still in the stretch that is listed again. */
  @JsonProperty final Map<String, Listed> recent = new HashMap<>();

  @JsonProperty final Map<String, SentExecution> unfinished = new TreeMap<>();

  /** Those for which Oozie gave an error, and which are asked for again. */
  @JsonProperty final Set<String> unread = new HashSet<>();

  /** For those with a retry or a rerun, the oldest first. */
  @JsonProperty final Map<String, Map<String, Attempts.Numbers>> numbers = new LinkedHashMap<>();

  /** By name. */
  @JsonProperty final Map<String, Flows.Known> flows = new TreeMap<>();

  @JsonProperty final Map<String, Coordinators.Known> coordinators = new TreeMap<>();

  @JsonProperty
  @JsonDeserialize(as = LinkedHashSet.class)
  final Set<String> reported = new LinkedHashSet<>();
}

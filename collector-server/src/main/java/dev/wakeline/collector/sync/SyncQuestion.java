package dev.wakeline.collector.sync;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Which job someone asks for.
 *
 * @param partition values by key; one is empty where only the key was given
 * @param skip columns to go without, in lower case
 */
public record SyncQuestion(
    Urn from,
    Urn to,
    Optional<String> format,
    Optional<String> delimiter,
    Optional<String> nullFormat,
    Optional<String> compress,
    Optional<Urn> location,
    Map<String, String> partition,
    Optional<String> mode,
    Optional<String> where,
    Set<String> skip) {

  public static final List<String> PARAMETERS =
      List.of(
          "from",
          "to",
          "partition",
          "where",
          "skip",
          "mode",
          "format",
          "delimiter",
          "nullFormat",
          "compress",
          "location");

  /** What Hive puts in a folder's name as it is, and DataX's variables. */
  private static final Pattern PARTITION_VALUE =
      Pattern.compile("(?:[\\p{L}\\p{N}_.-]|\\$\\{\\w++})*+");

  public static SyncQuestion from(Parameters asked, Sql sql, Instant now) {
    TypedTables tables = new TypedTables(sql, now);
    Urn from = asked.required("from", tables::source);
    return new SyncQuestion(
        from,
        asked.required("to", typed -> tables.target(typed, from)),
        asked.optional("format", oneOf("orc", "text")),
        asked.optional("delimiter", SyncQuestion::oneCharacter),
        asked.optional("nullFormat", Visible::parse),
        asked.optional("compress", SyncQuestion::lower),
        asked.optional("location", Urn::parsePath),
        asked.optional("partition", SyncQuestion::partitionIn).orElse(Map.of()),
        asked.optional("mode"),
        asked.optional("where"),
        asked.optional("skip", SyncQuestion::namesIn).orElse(Set.of()));
  }

  boolean isIntoHive() {
    return to.isInMetastore();
  }

  /** DataX's word for it. The first of the choices is the default. */
  String modeAmong(Account account, String... choices) {
    String chosen =
        mode.isEmpty()
            ? choices[0]
            : List.of(choices).stream()
                .filter(mode.get()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Refusal.of("mode: give one of " + List.of(choices) + "."));
    return account.setting(
        "mode", chosen, mode.isEmpty() ? SyncPlan.Origin.DEFAULT : SyncPlan.Origin.GIVEN);
  }

  private static Function<String, String> oneOf(String... choices) {
    return typed -> {
      checkArgument(List.of(choices).contains(lower(typed)), "give one of %s.", List.of(choices));
      return lower(typed);
    };
  }

  private static String oneCharacter(String typed) {
    String meant = Visible.parse(typed);
    checkArgument(meant.length() == 1, "give one character, or its code as Hive writes it.");
    return meant;
  }

  private static Map<String, String> partitionIn(String typed) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String part : Splitter.onPattern("[/,，]").trimResults().omitEmptyStrings().split(typed)) {
      List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(part);
      String value = sides.size() == 1 ? "" : sides.get(1).replaceAll("^'(.*)'$", "$1");
      checkArgument(
          sides.get(0).matches("[\\p{L}\\p{N}_]+") && PARTITION_VALUE.matcher(value).matches(),
          "give keys, or keys with values of letters, digits and variables, as in dt=2026-03-09/hr.");
      checkArgument(values.put(lower(sides.get(0)), value) == null, "give each key once.");
    }
    return values;
  }

  private static Set<String> namesIn(String typed) {
    return Splitter.onPattern("[,，]")
        .trimResults()
        .omitEmptyStrings()
        .splitToStream(lower(typed))
        .collect(toCollection(LinkedHashSet::new));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}

package dev.wakeline.collector.labels;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Ranger's masks for Hive, by Ranger's names. */
public enum MaskType {
  MASK_SHOW_LAST_4("Show the last four characters"),
  MASK_SHOW_FIRST_4("Show the first four characters"),
  MASK("Replace every letter and digit"),
  MASK_HASH("Show a hash"),
  MASK_NULL("Show NULL");

  private static final Set<String> TEXT = Set.of("string", "varchar", "char");
  private static final Set<String> WHOLE_NUMBERS = Set.of("tinyint", "smallint", "int", "bigint");

  private final String words;

  MaskType(String words) {
    this.words = words;
  }

  public String inWords() {
    return words;
  }

  /**
   * Hive's mask functions take text and whole numbers, and its hash only text. Another simple type
   * would become NULL, and a complex one would fail every query that reads it.
   */
  public static List<MaskType> suiting(String columnType) {
    String family = columnType.replaceFirst("(?s)[(<].*", "").strip();
    return Arrays.stream(values())
        .filter(
            type ->
                type == MASK_NULL
                    || TEXT.contains(family)
                    || (WHOLE_NUMBERS.contains(family) && type != MASK_HASH))
        .toList();
  }

  public static MaskType usualFor(String dataClass, String columnType) {
    MaskType usual =
        switch (dataClass) {
          case "phone", "bank-card", "national-id" -> MASK_SHOW_LAST_4;
          default -> MASK;
        };
    return suiting(columnType).contains(usual) ? usual : MASK_NULL;
  }
}

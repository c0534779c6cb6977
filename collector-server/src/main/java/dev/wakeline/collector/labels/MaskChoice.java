package dev.wakeline.collector.labels;

import dev.wakeline.collector.ranger.MaskType;
import dev.wakeline.detection.DataClass;
import java.util.List;

/** Which of Ranger's masks suit a column. */
public final class MaskChoice {

  private MaskChoice() {}

  /**
   * Hive's mask functions take text and whole numbers, and its hash only text. They make NULL of
   * another simple type, and fail the query on a complex one.
   */
  public static List<MaskType> suiting(String columnType) {
    return switch (columnType.replaceFirst("(?s)[(<].*", "").strip()) {
      case "string", "varchar", "char" ->
          List.of(
              MaskType.MASK_SHOW_LAST_4,
              MaskType.MASK_SHOW_FIRST_4,
              MaskType.MASK,
              MaskType.MASK_HASH,
              MaskType.MASK_NULL);
      case "tinyint", "smallint", "int", "bigint" ->
          List.of(
              MaskType.MASK_SHOW_LAST_4,
              MaskType.MASK_SHOW_FIRST_4,
              MaskType.MASK,
              MaskType.MASK_NULL);
      case "date" -> List.of(MaskType.MASK_DATE_SHOW_YEAR, MaskType.MASK_NULL);
      default -> List.of(MaskType.MASK_NULL);
    };
  }

  /**
   * Hive's partial masks hide only digits and cased letters, so a Chinese name would show whole.
   */
  public static MaskType usualFor(String dataClass, String columnType) {
    MaskType usual =
        switch (dataClass) {
          case DataClass.PHONE, DataClass.BANK_CARD, DataClass.NATIONAL_ID ->
              MaskType.MASK_SHOW_LAST_4;
          case DataClass.EMAIL -> MaskType.MASK;
          default -> MaskType.MASK_NULL;
        };
    return suiting(columnType).contains(usual) ? usual : MaskType.MASK_NULL;
  }
}

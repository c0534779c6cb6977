package dev.wakeline.collector.web;

import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.ranger.MaskType;
import dev.wakeline.collector.sensitive.Masking;
import dev.wakeline.detection.DataClass;

/** What pages call the parts of a sensitive label. */
final class LabelWords {
  private LabelWords() {}

  /** The name of a user's own class is the user's text. */
  static String dataClass(String name) {
    return DataClass.isBuiltIn(name) ? Say.toldAsText(name) : name;
  }

  static String state(Label.State state) {
    return switch (state) {
      case CONFIRMED -> Say.text("confirmed||a label");
      case SUSPECTED -> Say.text("suspected||a label");
      case POSSIBLE -> Say.text("may hold||a label");
      case REJECTED -> Say.text("rejected||a label");
    };
  }

  static String passage(Passage passage) {
    return switch (passage) {
      case COPIED -> Say.text("copied||values");
      case TRANSFORMED -> Say.text("transformed||values");
      case UNKNOWN -> Say.text("unknown");
      case HASHED -> Say.text("hashed||values");
      case COUNTED -> Say.text("only counted");
      case TESTED -> Say.text("only tested");
      case FILTERED -> Say.text("only filtered on");
      case JOINED -> Say.text("only joined on");
      case GROUPED -> Say.text("only grouped by");
      case SORTED -> Say.text("only sorted by");
    };
  }

  static String masking(Masking.State state) {
    return switch (state) {
      case MASKED -> Say.text("masked||a column");
      case PARTLY_MASKED -> Say.text("masked for some");
      case UNMASKED -> Say.text("not masked");
      case UNKNOWN -> Say.text("unknown");
      case BEYOND_HIVE -> Say.text("beyond Hive");
    };
  }

  static String mask(MaskType type) {
    return switch (type) {
      case MASK_SHOW_LAST_4 -> Say.text("Show the last four characters");
      case MASK_SHOW_FIRST_4 -> Say.text("Show the first four characters");
      case MASK -> Say.text("Replace every letter and digit");
      case MASK_HASH -> Say.text("Show a hash");
      case MASK_DATE_SHOW_YEAR -> Say.text("Show only the year");
      case MASK_NULL -> Say.text("Show NULL");
    };
  }
}

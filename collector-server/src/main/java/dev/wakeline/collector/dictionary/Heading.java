package dev.wakeline.collector.dictionary;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a column of a spreadsheet holds, with the headings that teams give it. */
enum Heading {
  DATABASE(null, "database", "databasename", "db", "schema", "库", "库名", "数据库", "数据库名"),
  TABLE(null, "table", "tablename", "dataset", "urn", "表", "表名", "表名称", "数据表", "表英文名", "英文表名"),
  COLUMN(
      null, "column", "columnname", "field", "fieldname", "字段", "字段名", "字段名称", "字段英文名", "列", "列名"),
  DESCRIPTION(
      Part.DESCRIPTION,
      "description",
      "desc",
      "definition",
      "meaning",
      "描述",
      "说明",
      "含义",
      "业务含义",
      "字段描述",
      "字段说明",
      "字段含义"),
  /** Stands for the description in a file that has none. */
  COMMENT(Part.DESCRIPTION, "comment", "comments", "notes", "注释", "字段注释", "备注"),
  GRAIN(Part.GRAIN, "grain", "onerowper", "粒度", "数据粒度"),
  VALUES(Part.VALUES, "values", "enum", "enumvalues", "枚举", "枚举值", "枚举值含义", "取值", "取值说明", "码值"),
  TAGS(Part.TAGS, "tags", "tag", "标签"),
  VERSION(null, "version", "版本"),
  /** An export has these for its reader's sake. */
  FROM_THE_SOURCE(null, "type", "sourcecomment", "sensitive");

  private static final CharMatcher ORNAMENT =
      CharMatcher.whitespace().or(CharMatcher.anyOf("_-*:：\uFEFF"));

  private final @Nullable Part part;

  private final ImmutableList<String> spellings;

  Heading(@Nullable Part part, String... spellings) {
    this.part = part;
    this.spellings = ImmutableList.copyOf(spellings);
  }

  static Optional<Heading> of(String cell) {
    String plain = ORNAMENT.removeFrom(cell).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(heading -> heading.spellings.contains(plain)).findFirst();
  }

  Optional<Part> part() {
    return Optional.ofNullable(part);
  }
}

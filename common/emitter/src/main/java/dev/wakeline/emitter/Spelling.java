package dev.wakeline.emitter;

import org.jspecify.annotations.Nullable;

/** How every source spells a definition, or two engines would make one table seem to change. */
public final class Spelling {
  private Spelling() {}

  public static @Nullable String comment(@Nullable String comment) {
    return comment == null || comment.isEmpty() || comment.equals("from deserializer")
        ? null
        : Redaction.message(comment);
  }

  /** Takes the class of a storage handler or an input format. */
  public static String format(String storageClass) {
    switch (storageClass) {
      case "org.apache.hadoop.hive.ql.io.orc.OrcInputFormat":
        return "orc";
      case "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat":
        return "parquet";
      case "org.apache.hadoop.hive.ql.io.avro.AvroContainerInputFormat":
        return "avro";
      case "org.apache.hadoop.hive.ql.io.RCFileInputFormat":
        return "rcfile";
      case "org.apache.hadoop.mapred.SequenceFileInputFormat":
        return "sequencefile";
      case "org.apache.hadoop.mapred.TextInputFormat":
        return "text";
      case "org.apache.iceberg.mr.hive.HiveIcebergStorageHandler":
      case "org.apache.iceberg.mr.hive.HiveIcebergInputFormat":
        return "iceberg";
      default:
        return storageClass;
    }
  }
}

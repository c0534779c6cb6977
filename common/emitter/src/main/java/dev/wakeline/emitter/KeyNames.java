package dev.wakeline.emitter;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a key says about its value. */
final class KeyNames {
  private static final int LONGEST_NAME = 256;

  /** Words that make a key a secret, and not a join's key. */
  static final String KINDS_OF_SECRET_KEY =
      "api|access|account|private|secret|pem|ssh|signing|master|hmac|cipher|crypt(ion)?"
          + "|(?<![a-z])(aes|des|sm4|rsa|enc)";

  private static final Pattern SECRET =
      Pattern.compile(
          "(pass(word|wd|phrase)(_?hash)?|pwd|secret|token|credentials?|authorization"
              + "|(^|[._-])(pass|pw)|("
              + KINDS_OF_SECRET_KEY
              + ")[._-]?key)[0-9]*$");

  private static final Pattern SECRET_PARAMETER = Pattern.compile("(key|sig|signature|auth)$");

  private static final Set<String> ALLOWED =
      new HashSet<>(
          Arrays.asList(
              // Tables and formats
              "comment",
              "external",
              "external.table.purge",
              "auto.purge",
              "immutable",
              "transactional",
              "transactional_properties",
              "bucketing_version",
              "table_type",
              "translated_to_external",
              "discover.partitions",
              "format",
              "format-version",
              "write.format.default",
              "compression",
              "orc.compress",
              "orc.compress.size",
              "orc.stripe.size",
              "orc.bloom.filter.columns",
              "parquet.compression",
              "avro.schema.url",
              "transient_lastddltime",
              "numrows",
              "numfiles",
              "totalsize",
              "rawdatasize",
              "mergeschema",
              "inferschema",
              "partitionoverwritemode",
              // Text files
              "field.delim",
              "line.delim",
              "escape.delim",
              "collection.delim",
              "mapkey.delim",
              "serialization.format",
              "serialization.null.format",
              "serialization.encoding",
              "separatorchar",
              "quotechar",
              "escapechar",
              "input.regex",
              "timestamp.formats",
              "skip.header.line.count",
              "skip.footer.line.count",
              "header",
              "sep",
              "delimiter",
              "encoding",
              "multiline",
              // Where outside data lives
              "path",
              "location",
              "url",
              "driver",
              "dbtable",
              "database",
              "databasename",
              "currentschema",
              "instancename",
              "usessl",
              "ssl",
              "characterencoding",
              "servertimezone",
              "hive.sql.database.type",
              "hive.sql.jdbc.driver",
              "hive.sql.jdbc.url",
              "hive.sql.table",
              "hive.sql.schema",
              "hbase.table.name",
              "hbase.columns.mapping",
              "hbase.mapred.output.outputtable",
              "kafka.topic",
              "kafka.bootstrap.servers",
              "topic",
              "subscribe",
              "es.resource",
              "es.nodes",
              // Sessions and jobs
              "wakeline.job",
              "hive.execution.engine",
              "hive.exec.dynamic.partition",
              "hive.exec.dynamic.partition.mode",
              "hive.exec.parallel",
              "hive.auto.convert.join",
              "hive.support.quoted.identifiers",
              "mapreduce.job.queuename",
              "mapreduce.job.name",
              "mapreduce.job.reduces",
              "tez.queue.name",
              "spark.sql.shuffle.partitions",
              "spark.sql.ansi.enabled",
              "spark.sql.casesensitive"));

  private KeyNames() {}

  /** Whether a property of this name keeps its value. */
  static boolean isAllowed(String key) {
    return ALLOWED.contains(key.toLowerCase(Locale.ROOT));
  }

  /** Whether the name marks a secret even where values are ordinarily kept. */
  static boolean isSecret(String name) {
    return name.length() <= LONGEST_NAME && SECRET.matcher(name.toLowerCase(Locale.ROOT)).find();
  }

  /** Narrower than {@link #isSecret}: a column called exam_pass is ordinary. */
  static boolean isSecretColumn(String lowerCaseName) {
    return !lowerCaseName.endsWith("_pass") && isSecret(lowerCaseName);
  }

  /** Wider than {@link #isSecret}: a column called key is ordinary, and a URL's ?key= is not. */
  static boolean isSecretParameter(String name) {
    return isSecret(name) || SECRET_PARAMETER.matcher(name.toLowerCase(Locale.ROOT)).find();
  }
}

package dev.wakeline.collector.sync;

/** What a plan may have to say, the gravest first. */
enum Remark {
  SENSITIVE_EXPORT(
      true,
      "Sensitive columns would leave the warehouse unmasked, since DataX reads the files and not through Ranger."),
  SENSITIVE_COPY(true, "Sensitive columns would be copied into the warehouse."),
  MAY_BE_SENSITIVE(
      true, "By its lineage the source may hold sensitive values, in columns that are not known."),
  OLD_ADDRESS(
      true,
      "An identity rule says that this table has moved, and the job uses what took its old address. The new one is named here."),
  LAST_JOB_CHOSE_ROWS(
      true,
      "The job last seen had a where or a query of its own, and this one reads every row. To choose rows, give where."),
  LAST_JOB_RAN_SQL(
      true,
      "The job last seen ran SQL before or after it wrote, and this one runs none. If that SQL deleted old rows, they now stay."),
  DROPPED_SHARDS(true, "Shards that have been dropped are left out."),
  ODD_SHARDS(
      true,
      "Some shards have other columns than most. The job fails on one that lacks a column that it reads."),
  MAY_NOT_FIT_HIVE(
      true,
      "Some values may not fit the target's type. Hive cuts or rounds such a value or reads it as NULL, or the job fails."),
  MAY_NOT_FIT_MYSQL(
      true,
      "Some values may not fit the target's type. MySQL rounds a fraction, and any other such value fails the job."),
  NOT_COPIED(true, "Columns that only the source has are not copied."),
  FILLED_WITH_NULL(
      true,
      "Columns that get nothing from the source are filled with NULL, so that the others keep their places."),
  LEFT_TO_DEFAULT(
      true,
      "Columns that get nothing from the source take their defaults. One that is NOT NULL and has none fails the job."),
  PARTITION_FROM_PATH(
      true,
      "Every row goes into the one partition, whatever it holds in the column of that name. To choose rows, give where."),
  BLANKED(
      true,
      "A line break or the delimiter inside a text would break its row, so each becomes a space. ORC keeps them, and so does text with an escape character."),
  EMPTY_IS_NULL(true, "The null format is the empty text, so Hive reads an empty text as NULL."),
  WHOLE_SECONDS(
      true,
      "DataX writes times to MySQL in whole seconds, so fractions of a second are lost. A varchar column keeps them."),
  TIME_OF_DAY(
      true, "DataX takes a time for a time of day, so one of 24 hours or more starts over."),
  NULL_FAILS(true, "DataX cannot write NULL into a bit column, so one fails the job."),
  BYTES_OF_TEXT(true, "A binary column gets the bytes of the text, so hexadecimal is not decoded."),
  UNKNOWN_TYPE(true, "Types that Wakeline does not know are copied as MySQL prints them."),
  LAYOUT_UNKNOWN(
      true,
      "No source has told how the table's files are laid out, nor whether it is transactional. The next inventory of the metastore will. Until then, check the settings."),
  LOCATION_UNKNOWN(
      true,
      "Where the table's files lie is not known. Take the two variables for it from DESCRIBE FORMATTED, or give location."),
  NEW_TARGET(
      false,
      "The catalog has no such target. Make it with the CREATE TABLE, for which the job is written."),
  PARTITION_FIRST(
      false,
      "Add the partition before the job runs. DataX makes no folder, and Hive reads only partitions that were added."),
  SKIPPED(false, "Columns are left out as asked."),
  AS_HEX(
      false,
      "DataX cannot write binary values, so they go as hexadecimal text, which Hive's unhex() decodes."),
  TEXT_IN_ORC(
      false,
      "DataX cannot write decimals, dates or times to ORC exactly, so the files hold them as text. Hive converts them on reading, and other engines may not."),
  ZERO_DATES(false, "MySQL's zero date is no date in Hive."),
  SERVER_ZONE(
      false, "MySQL's timestamps are taken in the server's time zone, and Hive's have none."),
  REPLICAS(
      false,
      "The reader takes the first of a server's addresses that answers, which may be a replica's."),
  NAME_SERVICE(
      false,
      "The file system has no port, so it may be a name service. DataX then needs hdfs-site.xml, unless an alias names the NameNodes."),
  NAME_NODES(false, "The aliases of the name service are taken for its NameNodes."),
  COMPRESSION_UNKNOWN(
      false,
      "The metastore does not know whether text files are compressed. If they are, give compress.");

  final boolean warning;
  final String text;

  Remark(boolean warning, String text) {
    this.warning = warning;
    this.text = text;
  }
}

package dev.wakeline.polling;

import java.util.Locale;
import java.util.Set;

/** A setting of a pulling source: an option, a WAKELINE_ variable, or a key of serve's config. */
public enum SourceOption {
  FROM("WHERE", "What to read."),
  EVERY("TIME", "From one poll's start to the next, such as 30s, 5m or 2h."),
  CRON("EXPR", "Five fields, in this machine's time zone, in place of --every."),
  TIMEOUT("TIME", "The longest that a poll may take."),
  CLUSTER("NAME", "The cluster's name, as its hooks have it. Default: default."),
  FROM_CA_FILE("F", "PEM certificates to trust for what is read over TLS."),
  PRINCIPAL("NAME", "The Kerberos principal to log in as."),
  KEYTAB("F", "Its keytab. Default: use the ticket cache."),
  TICKET_CACHE("F", "A Kerberos ticket cache. Default: KRB5CCNAME, else the user's own."),
  FROM_PASSWORD_FILE(
      "F", "The database's password. Default: " + SourceSettings.PASSWORD_VARIABLE + "."),
  WEB_URL("U", "Azkaban's web address, for links. Default: no links."),
  RATE("N", "The most requests to make in a second."),
  FULL_EVERY("TIME", "From one full reading to the next."),
  INCLUDE("LIST", "The databases or schemas to read, with commas between and * for any text."),
  EXCLUDE("LIST", "What to leave out, with commas between and * for any text."),
  DRIVER("F", "A JDBC driver's jar, or a folder of jars."),
  LABEL("LIST", "Where folders' data comes from, such as /data/crm/*=CRM,/data/web/*=Web."),
  SERVICE_PRINCIPAL(
      "NAME", "The metastore's Kerberos principal. Default, with a log-in: hive/_HOST.");

  final String label;
  final String description;

  SourceOption(String label, String description) {
    this.label = label;
    this.description = description;
  }

  /** Takes the word after wakeline collect. */
  public boolean isFor(String source) {
    return switch (this) {
      case WEB_URL -> source.equals("azkaban");
      case FROM_PASSWORD_FILE -> Set.of("azkaban", "database", "sql").contains(source);
      case RATE -> Set.of("metastore", "database", "hdfs", "sql").contains(source);
      case FULL_EVERY -> Set.of("metastore", "database", "hdfs").contains(source);
      case INCLUDE, EXCLUDE -> Set.of("metastore", "database").contains(source);
      case DRIVER -> Set.of("database", "sql").contains(source);
      case LABEL -> source.equals("hdfs");
      case SERVICE_PRINCIPAL -> source.equals("metastore");
      case PRINCIPAL, KEYTAB, TICKET_CACHE -> !Set.of("azkaban", "database").contains(source);
      default -> true;
    };
  }

  /** Without the option's dashes, for example from-ca-file. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String variable() {
    return "WAKELINE_" + name();
  }
}

package dev.wakeline.polling;

import java.util.Locale;

/** A setting of a pulling source: an option, a WAKELINE_ variable, or a key of serve's config. */
public enum SourceOption {
  FROM("WHERE", "What to read."),
  EVERY("TIME", "From one poll's start to the next, such as 30s, 5m or 2h. Default: 1m."),
  CRON("EXPR", "Five fields, in this machine's time zone, in place of --every."),
  TIMEOUT("TIME", "The longest that a poll may take. Default: 10m."),
  CLUSTER("NAME", "The cluster's name, as its hooks have it. Default: default."),
  FROM_CA_FILE("F", "PEM certificates to trust for what is read over TLS."),
  PRINCIPAL("NAME", "The Kerberos principal to log in as."),
  KEYTAB("F", "Its keytab. Default: use the ticket cache."),
  TICKET_CACHE("F", "A Kerberos ticket cache. Default: KRB5CCNAME, else the user's own."),
  FROM_PASSWORD_FILE(
      "F", "The database's password. Default: " + SourceSettings.PASSWORD_VARIABLE + "."),
  WEB_URL("U", "Azkaban's web address, for links. Default: no links.");

  final String label;
  final String description;

  SourceOption(String label, String description) {
    this.label = label;
    this.description = description;
  }

  /** Takes the word after wakeline collect. */
  public boolean isFor(String source) {
    return switch (this) {
      case FROM_PASSWORD_FILE, WEB_URL -> source.equals("azkaban");
      case PRINCIPAL, KEYTAB, TICKET_CACHE -> !source.equals("azkaban");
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

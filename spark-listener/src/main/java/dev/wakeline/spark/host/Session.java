package dev.wakeline.spark.host;

import java.util.regex.Pattern;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/** The settings of the session that ran a statement, as they are now. */
public final class Session {
  private final Object session;
  private final SQLConf conf;

  public Session(QueryExecution query) {
    session = SparkVersions.session(query);
    conf = (SQLConf) Scala.get(Scala.get(session, "sessionState"), "conf");
  }

  public @Nullable String id() {
    return Scala.findText(session, "sessionUUID");
  }

  public @Nullable String setting(String name) {
    return conf.settings().get(name);
  }

  /** What the site has told Spark to keep out of its own logs and pages. */
  public @Nullable Pattern redactionPattern() {
    return (Pattern) Scala.find(Scala.unwrapped(conf.stringRedactionPattern()), "pattern");
  }
}

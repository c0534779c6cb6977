package dev.wakeline.hive;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.HookUtils;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** A copy of who asked for what, and in which session. Nothing in it is redacted yet. */
final class Statement {
  private static final String[] PARSER_SETTINGS = {
    "hive.support.quoted.identifiers",
    "hive.support.special.characters.tablename",
    "hive.groupby.position.alias",
    "hive.orderby.position.alias",
    "hive.groupby.orderby.position.alias"
  };

  final String id;
  final long startedAt;
  final String text;
  final @Nullable String operation;
  final @Nullable String runtime;
  final String user;
  final String serviceUser;
  final @Nullable String clientAddress;
  final @Nullable String queue;
  final @Nullable String job;
  final Scheduling scheduling;
  final String sessionId;
  final String currentDatabase;
  final Map<String, String> parserSettings = new HashMap<>();

  private Statement(
      String id,
      long startedAt,
      String text,
      @Nullable String operation,
      UserGroupInformation actingAs,
      HiveConf conf) {
    SessionState session = SessionState.get();
    this.id = id;
    this.startedAt = startedAt;
    this.text = text;
    this.operation = operation;
    runtime = conf.get("hive.execution.engine");
    serviceUser = actingAs.getShortUserName();
    // The command line client has no session user: it runs as whoever started it.
    user = session.getUserName() == null ? serviceUser : session.getUserName();
    clientAddress = session.getUserIpAddress();
    queue = conf.get("tez".equals(runtime) ? "tez.queue.name" : "mapreduce.job.queuename");
    // Raw, since expanding ${...} would send on the server's properties and environment.
    job = conf.getRaw("wakeline.job");
    scheduling = new Scheduling(session, conf);
    sessionId = session.getSessionId();
    currentDatabase = Names.lowerCase(session.getCurrentDatabase());
    for (String name : PARSER_SETTINGS) {
      String value = conf.getRaw(name);
      if (value != null) {
        parserSettings.put(name, value);
      }
    }
  }

  static Statement of(HookContext context, StatementKind kind) {
    QueryPlan plan = context.getQueryPlan();
    int attempt = HiveVersions.attempt(context);
    String id = plan.getQueryId() + (attempt == 1 ? "" : "_attempt" + attempt);
    boolean trial = kind == StatementKind.EXPLAIN_TRIAL;
    return new Statement(
        trial ? id + "_analyze" : id,
        plan.getQueryStartTime(),
        trial ? "EXPLAIN ANALYZE " + plan.getQueryStr() : plan.getQueryStr(),
        trial || kind == StatementKind.EXPLAIN ? "EXPLAIN" : context.getOperationName(),
        context.getUgi(),
        context.getConf());
  }

  static Statement notCompiled(QueryLifeTimeHookContext context, long startedAt) throws Exception {
    HiveConf conf = context.getHiveConf();
    return new Statement(
        conf.get("hive.query.id"),
        startedAt,
        // A plan's text has been through the site's own redactors, and this one has not.
        HookUtils.redactLogString(conf, context.getCommand()),
        null,
        UserGroupInformation.getCurrentUser(),
        conf);
  }
}

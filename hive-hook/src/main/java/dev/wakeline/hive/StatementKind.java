package dev.wakeline.hive;

import org.apache.hadoop.hive.ql.QueryProperties;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * What a statement does to data. Hive's entities cannot tell, since they list all that a statement
 * locks or must be allowed to see.
 */
enum StatementKind {
  /** SELECT, INSERT, UPDATE, DELETE, MERGE and the rebuild of a materialized view. */
  QUERY,
  ANALYZE,
  /** Of a table or view, with or without a query. Also ALTER VIEW AS. */
  CREATE,
  LOAD,
  IMPORT,
  EXPORT,
  TRUNCATE,
  RENAME,
  EXCHANGE,
  /** Of a table or of its partitions. */
  ALTER,
  ADD_PARTITIONS,
  DROP_PARTITIONS,
  RENAME_PARTITION,
  MOVE_PARTITION,
  DROP,
  DROP_DATABASE,
  EXPLAIN,
  /** The run inside an EXPLAIN ANALYZE, which uses the cluster but writes nothing. */
  EXPLAIN_TRIAL,
  /** Touches no table. */
  OTHER;

  static StatementKind of(HookContext context, Plan plan) {
    if (plan.isExplain()) {
      return EXPLAIN;
    }
    if (HiveVersions.isExplainAnalyzeTrial(context)) {
      return EXPLAIN_TRIAL;
    }
    QueryProperties query = context.getQueryPlan().getQueryProperties();
    if (query != null && (query.isAnalyzeCommand() || query.isAnalyzeRewrite())) {
      return ANALYZE;
    }
    // That of a transactional table is rewritten into a query.
    if (plan.exportWork != null) {
      return EXPORT;
    }
    String operation = context.getOperationName();
    if (operation == null) {
      return OTHER;
    }
    // Hive 3.1 calls a rebuild a creation.
    if (operation.equals("CREATE_MATERIALIZED_VIEW") && plan.newTable == null) {
      return QUERY;
    }
    return ofOperation(operation);
  }

  private static StatementKind ofOperation(String operation) {
    switch (operation) {
      case "QUERY":
      case "EXECUTE QUERY":
      case "ALTER_MATERIALIZED_VIEW_REBUILD":
        return QUERY;
      case "ANALYZE_TABLE":
        return ANALYZE;
      case "CREATETABLE":
      case "CREATETABLE_AS_SELECT":
      case "CREATEVIEW":
      case "ALTERVIEW_AS":
      case "CREATE_MATERIALIZED_VIEW":
        return CREATE;
      case "LOAD":
        return LOAD;
      case "IMPORT":
        return IMPORT;
      case "EXPORT":
        return EXPORT;
      case "TRUNCATETABLE":
        return TRUNCATE;
      case "ALTERTABLE_RENAME":
      case "ALTERVIEW_RENAME":
        return RENAME;
      case "ALTERTABLE_EXCHANGEPARTITION":
        return EXCHANGE;
      case "ALTERTABLE_ADDPARTS":
        return ADD_PARTITIONS;
      case "ALTERTABLE_DROPPARTS":
        return DROP_PARTITIONS;
      case "ALTERTABLE_RENAMEPART":
        return RENAME_PARTITION;
      case "ALTERPARTITION_LOCATION":
        return MOVE_PARTITION;
      case "DROPTABLE":
      case "DROPVIEW":
      case "DROP_MATERIALIZED_VIEW":
        return DROP;
      case "DROPDATABASE":
        return DROP_DATABASE;
      default:
        return operation.startsWith("ALTER") || operation.equals("MSCK") ? ALTER : OTHER;
    }
  }
}

package dev.wakeline.spark.objects;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.ObjectType;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Secrets;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names what Spark's JDBC options point at. Nothing else of the options leaves the host. */
public final class Jdbc {
  private static final Pattern QUOTED_NAME = Pattern.compile("\"[^\"]*+\"|`[^`]*+`|\\[[^\\]]*+\\]");
  private static final Pattern NO_PLAIN_NAME = Pattern.compile("[\\s(),]");
  private static final Pattern SUBQUERY =
      Pattern.compile("(?is)\\((\\s*+(?:select|with|values)\\b.*)\\)\\s*+(?:as\\s++)?[^\\s()]*+");

  /** Where the parameters begin. DB2 has them after a colon, and Teradata after a slash. */
  private static final Pattern PARAMETERS = Pattern.compile("[?;]|[:/]\\w++=");

  private static final Pattern NAMING_PARAMETER =
      Pattern.compile(
          "(?i)[?&;:/,](databaseName|database|currentSchema|instanceName)=([\\w$-]++)(?=$|[&;,])");

  /** MySQL's hosts, as in (host=a,user=b,password=c) and address=(host=a)(user=b). */
  private static final Pattern DESCRIBED_HOST =
      Pattern.compile("(?<=//|,)(?:address=)?(?:\\([^()]*+\\))++");

  private static final Pattern HOST_OR_PORT = Pattern.compile("[(,](host|port)=([^(),]++)");

  private static final Pattern ORACLE_LOGIN =
      Pattern.compile("(?i)^(jdbc:oracle:\\w++:)(?:\"[^\"]*+\"|[^\"@]|@(?=[^?]*@))*+@");

  private Jdbc() {}

  /** Null, with a reason in the run, if a query's text cannot be checked for secrets. */
  public static @Nullable DataObject object(
      Map<String, String> options, Secrets secrets, RunDraft run) {
    String address = address(options.getOrDefault("url", ""));
    String table = options.getOrDefault("dbtable", "").trim();
    String query = options.get("query");
    if (query == null) {
      if (!NO_PLAIN_NAME.matcher(QUOTED_NAME.matcher(table).replaceAll("")).find()) {
        return new DataObject(ObjectType.JDBC_TABLE, table, address);
      }
      Matcher subquery = SUBQUERY.matcher(table);
      query =
          subquery.matches() && isBalanced(subquery.group(1))
              ? subquery.group(1)
              : "SELECT * FROM " + table;
    }
    String prefix = options.getOrDefault("preparequery", "").trim();
    String text = secrets.sql((prefix + " " + query.trim()).trim());
    if (text == null) {
      run.partialReasons.add("A JDBC query cannot be checked for secrets");
      return null;
    }
    return new DataObject(ObjectType.JDBC_QUERY, text, address);
  }

  /** False for what lies between the outer parentheses of "(SELECT ...) a JOIN (SELECT ...) b". */
  private static boolean isBalanced(String query) {
    int depth = 0;
    for (int i = 0; i < query.length() && depth >= 0; i++) {
      depth += query.charAt(i) == '(' ? 1 : query.charAt(i) == ')' ? -1 : 0;
    }
    return depth == 0;
  }

  static String address(String url) {
    String plain = withPlainHosts(ORACLE_LOGIN.matcher(url.trim()).replaceFirst("$1@"));
    String masked = Redaction.url(plain);
    Matcher parameters = PARAMETERS.matcher(masked);
    if (!parameters.find()) {
      return masked;
    }
    StringBuilder address = new StringBuilder(masked.substring(0, parameters.start()));
    boolean asQuery = masked.charAt(parameters.start()) == '?';
    String separator = asQuery ? "?" : ";";
    // A mask may take in the parameters after it. In braces, a value may hold separators.
    Matcher naming = NAMING_PARAMETER.matcher(plain.replaceAll("=\\{(?:[^}]|\\}\\})*+", "="));
    while (naming.find()) {
      address.append(separator).append(naming.group(1)).append('=').append(naming.group(2));
      separator = asQuery ? "&" : ";";
    }
    return address.toString();
  }

  private static String withPlainHosts(String url) {
    StringBuilder plain = new StringBuilder();
    int kept = 0;
    for (Matcher host = DESCRIBED_HOST.matcher(url); host.find(); kept = host.end()) {
      Map<String, String> parts = new TreeMap<>();
      for (Matcher part = HOST_OR_PORT.matcher(host.group()); part.find(); ) {
        parts.put(part.group(1), part.group(2));
      }
      plain.append(url, kept, host.start()).append(String.join(":", parts.values()));
    }
    return plain.append(url, kept, url.length()).toString();
  }
}

package dev.wakeline.collector.identity;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Verify.verify;
import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The server and database that a JDBC URL leads to. Nothing else in the URL is part of a name. */
public final class JdbcAddress {
  private static final Pattern URL =
      Pattern.compile(
          "(?is)(?:jdbc:)?+(?<driver>[a-z0-9]*+):?+(?<place>[^?;]*+)(?<parameters>.*+)");

  /** Such as loadbalance://a,b/shop, or Oracle's thin:@host:1521:sid. */
  private static final Pattern SERVER =
      Pattern.compile(
          "(?s)[\\w:]*?(?:@(?:\\w++:(?=//))?+(?://)?+|//)(?<servers>(?:\\[[^]]*+]|:\\d++(?![^,/:])|[^/:\\[])*+)[/:]?+(?<database>.*+)");

  /** A key=value of the parameters, or of a description in parentheses. */
  private static final Pattern SETTING = Pattern.compile("(?<!\\w)(\\w++)\\s*+=\\s*+([^?;&,()]*+)");

  /** A quoted part of a table's name, or a bare one. */
  private static final Pattern NAME_PART =
      Pattern.compile("\"((?:[^\"]|\"\")*+)\"|`((?:[^`]|``)*+)`|\\[([^]]*+)]|([^.\"`\\[\\s]++)");

  private final DatabaseProduct product;
  private final String server;
  private final String database;
  private final Map<String, String> settings = new HashMap<>();

  public JdbcAddress(String url) {
    Matcher parts = URL.matcher(url.strip());
    verify(parts.matches());
    product = DatabaseProduct.ofDriver(Ascii.toLowerCase(parts.group("driver")));
    SETTING
        .matcher(url)
        .results()
        .forEach(
            found ->
                settings.putIfAbsent(Ascii.toLowerCase(found.group(1)), found.group(2).strip()));
    String place = parts.group("place");
    Matcher remote = SERVER.matcher(place);
    if (place.contains("(") && settings.containsKey("host")) {
      server = settings.get("host") + setting("port").map(port -> ":" + port).orElse("");
      database =
          setting("service_name", "sid")
              .orElse(place.substring(place.lastIndexOf(')') + 1).replace("/", ""));
    } else if (remote.matches()) {
      server =
          setting("servername").orElseGet(() -> firstOf(remote.group("servers")))
              + setting("instancename").map(instance -> "\\" + instance).orElse("");
      String path = remote.group("database");
      database = setting("databasename", "database").orElse(path.contains("=") ? "" : path);
    } else {
      // An embedded database has no server.
      server = "";
      database = place;
    }
  }

  /** The same server, in whatever order a list of them is written. */
  static String firstOf(String servers) {
    return Splitter.on(',')
        .trimResults()
        .omitEmptyStrings()
        .splitToStream(Ascii.toLowerCase(servers))
        .min(Comparator.naturalOrder())
        .orElse("");
  }

  private Optional<String> setting(String... names) {
    return Stream.of(names).flatMap(name -> Stream.ofNullable(settings.get(name))).findFirst();
  }

  public boolean speaksMySql() {
    return product.scheme().equals("mysql");
  }

  /** A name within the URL's database, if it names one and that is a part of its tables' names. */
  public Urn inDatabase(String name) {
    boolean named = !database.isEmpty() && (speaksMySql() || server.isEmpty() || nameParts() == 3);
    return Urn.named(
        product.scheme(),
        server,
        named ? product.letterCase().ofQuoted(database) + "." + name : name);
  }

  /** The URL's database or file, if the product is not known to show others through it. */
  String databaseOfUnknownReach() {
    return product.isKnown() ? "" : database;
  }

  /** How many parts the names of its tables have. */
  public int nameParts() {
    return product.nesting() == DatabaseProduct.Nesting.SCHEMA && !database.isEmpty() ? 3 : 2;
  }

  /** Takes a table's name as SQL for this database would have it. */
  public Urn table(String name) {
    Deque<String> parts =
        NAME_PART
            .matcher(name)
            .results()
            .map(this::unquoted)
            .collect(toCollection(ArrayDeque::new));
    checkArgument(!parts.isEmpty(), "a JDBC table has no name.");
    boolean hasSchemas = product.nesting() == DatabaseProduct.Nesting.SCHEMA;
    if (hasSchemas && parts.size() == 1) {
      setting("currentschema", "schema")
          .map(product.letterCase()::ofBare)
          .or(() -> Optional.ofNullable(product.defaultSchema()))
          .ifPresent(parts::addFirst);
    }
    if (parts.size() < (hasSchemas ? 3 : 2) && !database.isEmpty()) {
      parts.addFirst(product.letterCase().ofQuoted(database));
    }
    return Urn.named(product.scheme(), server, String.join(".", parts));
  }

  private String unquoted(MatchResult part) {
    String text = part.group();
    if (part.group(4) != null) {
      return product.letterCase().ofBare(text);
    }
    String quote = text.substring(text.length() - 1);
    return product
        .letterCase()
        .ofQuoted(text.substring(1, text.length() - 1).replace(quote + quote, quote));
  }
}

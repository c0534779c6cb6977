package dev.wakeline.collector.declaring;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import dev.wakeline.collector.columns.SqlText;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.ObjectNames;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One declaration as it was typed, in a file or a form. Any field may be missing or blank. */
public record TypedDeclaration(
    @Nullable String script,
    @Nullable String report,
    @Nullable String description,
    @Nullable String owner,
    List<String> inputs,
    List<String> outputs,
    @Nullable String sql,
    @Nullable String dialect,
    @Nullable String database,
    @Nullable String catalog,
    @Nullable String cluster) {
  private static final int MAX_NAME = 200;
  private static final int MAX_DESCRIPTION = 2_000;
  private static final int MAX_DATASETS = 1_000;

  /** These would be taken for file systems. */
  private static final Map<String, String> OTHER_SPELLINGS =
      Map.of(
          "mariadb",
          "mysql",
          "postgres",
          "postgresql",
          "mssql",
          "sqlserver",
          "hive2",
          "hive",
          "es",
          "elasticsearch");

  private static final CharMatcher BLANK = CharMatcher.whitespace();
  private static final Pattern SHORT_NAME = Pattern.compile("(?U)`?[\\w$-]+`?\\.`?[\\w$-]+`?");

  public static TypedDeclaration of(
      Function<String, @Nullable String> text, Function<String, List<String>> list) {
    return new TypedDeclaration(
        text.apply("script"),
        text.apply("report"),
        text.apply("description"),
        text.apply("owner"),
        list.apply("inputs"),
        list.apply("outputs"),
        text.apply("sql"),
        text.apply("dialect"),
        text.apply("database"),
        text.apply("catalog"),
        text.apply("cluster"));
  }

  static Urn reportNamed(String name) {
    return Urn.parse(Declaration.namesReport(name) ? name : Urn.REPORTS + name);
  }

  /** Throws IllegalArgumentException, which says what to mend. */
  Declaration declaration() {
    Optional<String> scriptName = line("script", script);
    Optional<String> reportName = line("report", report);
    checkArgument(
        scriptName.isPresent() != reportName.isPresent(),
        "give a name, as either script or report.");
    Declaration.Query query = query();
    List<Urn> read = query == null ? datasets("inputs", inputs) : tablesOf(query);
    checkArgument(
        !read.isEmpty(),
        query != null
            ? "sql: it reads no table."
            : scriptName.isPresent() ? "give its inputs." : "give its sql, or its inputs.");
    List<Urn> written = datasets("outputs", outputs);
    String name;
    if (scriptName.isPresent()) {
      name = scriptName.get();
      checkArgument(
          !Declaration.namesReport(name),
          "script: %s is a report's name. Give it as report.",
          name);
      checkArgument(query == null, "sql is for reports. Give a script's inputs and outputs.");
      checkArgument(!written.isEmpty(), "give its outputs.");
      checkArgument(
          written.size() > 1 || !written.equals(read),
          "its only input is its output, which makes no edge.");
    } else {
      checkArgument(
          written.isEmpty(), "a report has no outputs. Declare what writes them as a script.");
      written = List.of(reportNamed(reportName.get()));
      name = written.get(0).toString();
    }
    String about = text(description).orElse(null);
    checkArgument(
        about == null || about.length() <= MAX_DESCRIPTION,
        "description: give at most %s characters.",
        MAX_DESCRIPTION);
    return new Declaration(name, about, line("owner", owner).orElse(null), read, written, query);
  }

  private Declaration.@Nullable Query query() {
    Optional<String> text = text(sql);
    if (text.isEmpty()) {
      return null;
    }
    checkArgument(datasets("inputs", inputs).isEmpty(), "give either sql or inputs.");
    // What is in double quotes is a column in one and a text in the other, so there is no default.
    Declaration.Language language =
        text(dialect)
            .flatMap(
                word ->
                    Enums.getIfPresent(Declaration.Language.class, Ascii.toUpperCase(word))
                        .toJavaUtil())
            .orElseThrow(
                () -> new IllegalArgumentException("dialect: give hive, presto or trino."));
    return new Declaration.Query(
        text.get(),
        language,
        lowerCase("database", database, "default"),
        lowerCase("catalog", catalog, "hive"),
        clusterName());
  }

  private List<Urn> tablesOf(Declaration.Query query) {
    SqlText text = query.text();
    Resolution resolution = text.resolve(table -> Optional.of(Definition.UNKNOWN));
    if (resolution instanceof Resolution.Refused refused) {
      throw new IllegalArgumentException(SqlText.explain("its sql", refused));
    }
    List<Result> results = ((Resolution.Resolved) resolution).results();
    checkArgument(
        results.size() == 1 && results.get(0).destination() instanceof Result.Destination.Answer,
        "sql: give one query that only reads.");
    return results.get(0).tables().stream()
        .map(table -> text.urnOf(table, query.cluster()))
        .distinct()
        .sorted()
        .toList();
  }

  private List<Urn> datasets(String field, List<String> names) {
    checkArgument(names.size() <= MAX_DATASETS, "%s: give at most %s.", field, MAX_DATASETS);
    List<Urn> datasets = new ArrayList<>();
    for (String name : names) {
      text(name).ifPresent(typed -> datasets.add(dataset(field, typed)));
    }
    return datasets.stream().distinct().sorted().toList();
  }

  private Urn dataset(String field, String name) {
    if (SHORT_NAME.matcher(name).matches()) {
      return ObjectNames.urnOf(new ObjectName(ObjectType.TABLE, name, null), clusterName());
    }
    String quoted = Ascii.truncate(name, MAX_NAME, "…");
    checkArgument(
        name.contains(":/")
            && name.indexOf(":/") == name.lastIndexOf(":/")
            && name.lines().count() == 1,
        "%s: '%s' is not one dataset. Give each as db.table, or as a URN such as hdfs://ns1/data/orders.",
        field,
        quoted);
    checkArgument(
        !name.contains("@")
            || name.indexOf('@') < name.indexOf('/', name.indexOf("://") + "://".length()),
        "%s: leave credentials out of a name.",
        field);
    Urn urn = Urn.parse(name);
    String scheme = Ascii.toLowerCase(name.substring(0, name.indexOf(':')));
    checkArgument(
        !OTHER_SPELLINGS.containsKey(scheme),
        "%s: write %s:// in place of %s://.",
        field,
        OTHER_SPELLINGS.get(scheme),
        scheme);
    checkArgument(
        !urn.authority().isEmpty() || scheme.equals("file"),
        "%s: '%s' lacks its server or name service.",
        field,
        quoted);
    checkArgument(
        urn.platform() != Platform.DATABASE
            || scheme.equals(Platform.HBASE)
            || (urn.name().contains(".") && !urn.name().contains("/")),
        "%s: give a database's table as in mysql://host:3306/db.table, and not as '%s'.",
        field,
        quoted);
    checkArgument(
        urn.platform() != Platform.REPORT,
        "%s: %s is a report, which holds no data.",
        field,
        quoted);
    checkArgument(
        CharMatcher.anyOf("*?{").matchesNoneOf(name),
        "%s: '%s' has a pattern or options. Name the table or folder itself.",
        field,
        quoted);
    checkArgument(
        urn.isPath() || CharMatcher.anyOf(",; ").matchesNoneOf(urn.name()),
        "%s: '%s' is not one dataset. Give them as a list.",
        field,
        quoted);
    return urn;
  }

  private String clusterName() {
    return lowerCase("cluster", cluster, "default");
  }

  private static String lowerCase(String field, @Nullable String value, String otherwise) {
    return line(field, value).map(word -> word.toLowerCase(Locale.ROOT)).orElse(otherwise);
  }

  private static Optional<String> line(String field, @Nullable String value) {
    Optional<String> line = text(value);
    checkArgument(
        OneLine.fits(line.orElse(""), MAX_NAME), "%s: %s", field, OneLine.advice(MAX_NAME));
    return line;
  }

  /** A browser sends every line break as CR LF. */
  private static Optional<String> text(@Nullable String value) {
    return Optional.ofNullable(value)
        .map(BLANK::trimFrom)
        .filter(text -> !text.isEmpty())
        .map(text -> text.replace("\r\n", "\n"));
  }
}

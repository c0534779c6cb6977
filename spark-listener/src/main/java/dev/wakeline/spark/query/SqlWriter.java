package dev.wakeline.spark.query;

import dev.wakeline.emitter.Guard;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.SourceColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;

/** Writes an expression as SQL over the source columns, with the columns between them inlined. */
final class SqlWriter {
  private static final int INLINED_CHARS = 1_000;

  /** Flags, lengths and offsets are no secrets. */
  private static final int LONGEST_PLAIN_NUMBER = 3;

  final Scope scope;

  private final StringBuilder text = new StringBuilder();
  private final SqlForms forms = new SqlForms(this);
  private boolean hasLiterals;

  private final List<String> names = new ArrayList<>();

  /** The source columns so far, and the names that several inputs have among them. */
  private final Map<String, DataObject> owners = new HashMap<>();

  private final Set<String> clashes = new HashSet<>();
  private final Set<String> qualified;

  private SqlWriter(Scope scope, Set<String> qualified) {
    this.scope = scope;
    this.qualified = qualified;
  }

  static @Nullable Sql write(Scope scope, Expression expression) {
    return writeList(scope, Collections.singletonList(expression));
  }

  /** Null if it is too long. A fault in writing it costs only the text. */
  static @Nullable Sql writeList(Scope scope, List<Expression> expressions) {
    return compose(
        scope,
        expressions.size() == 1 ? SqlForms.binding(expressions.get(0)) : Sql.Binding.UNION,
        writer -> writer.list(expressions));
  }

  static @Nullable Sql compose(Scope scope, Sql.Binding binding, Consumer<SqlWriter> parts) {
    SqlWriter writer = new SqlWriter(scope, Collections.emptySet());
    try {
      parts.accept(writer);
      if (!writer.clashes.isEmpty()) {
        writer = new SqlWriter(scope, writer.clashes);
        parts.accept(writer);
      }
    } catch (Budget.Exceeded e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      Guard.report("write an expression", e);
      return null;
    }
    if (writer.isFull()) {
      return null;
    }
    Sql sql = new Sql(writer.text.toString(), binding, writer.hasLiterals);
    return sql.hasLiterals && writer.names.stream().anyMatch(Redaction::isSecretColumn)
        ? sql.masked()
        : sql;
  }

  private boolean isFull() {
    return text.length() > Formula.MAX_EXPRESSION_CHARS;
  }

  SqlWriter add(String words) {
    // Two minus signs in a row would begin a comment.
    if (words.startsWith("-") && text.length() > 0 && text.charAt(text.length() - 1) == '-') {
      text.append(' ');
    }
    text.append(words);
    return this;
  }

  SqlWriter add(Expression expression) {
    return add(expression, Sql.Binding.UNION);
  }

  /** Puts it in parentheses if it binds less tightly than that. */
  SqlWriter add(Expression expression, Sql.Binding least) {
    if (isFull()) {
      return this;
    }
    scope.tracer.budget.descend();
    Expression inner = Wrappers.strip(expression);
    Trace column = scope.column(inner);
    if (column != null) {
      add(column, inner instanceof Attribute ? ((Attribute) inner).name() : "...", least);
    } else if (inner instanceof Literal) {
      literal(((Literal) inner).value(), inner.dataType());
    } else {
      boolean loose = SqlForms.binding(inner).compareTo(least) < 0;
      add(loose ? "(" : "");
      forms.write(inner);
      add(loose ? ")" : "");
    }
    scope.tracer.budget.ascend();
    return this;
  }

  SqlWriter add(Trace column, String name, Sql.Binding least) {
    names.add(name);
    Sql sql = column.sql;
    if (sql == null
        || (text.length() + sql.text.length() > INLINED_CHARS && !column.parents.isEmpty())) {
      // Spark names an unnamed column after its expression, with its literals and no quotes.
      return add(Sql.isPlain(name) && !scope.tracer.secrets.hides(name) ? name : "...");
    }
    if (column.sources != null && column.sources.size() == 1) {
      qualify(column.sources.iterator().next(), sql);
    }
    hasLiterals |= sql.hasLiterals;
    return sql.binding.compareTo(least) < 0 ? add("(").add(sql.text).add(")") : add(sql.text);
  }

  private void qualify(SourceColumn source, Sql sql) {
    if (!owners.computeIfAbsent(source.name, name -> source.object).equals(source.object)) {
      clashes.add(source.name);
    }
    if (qualified.contains(source.name) && sql.text.equals(Sql.quoted(source.name))) {
      add(Sql.quoted(source.object.shortName())).add(".");
    }
  }

  SqlWriter name(String name) {
    names.add(name);
    return add(Sql.quoted(name));
  }

  SqlWriter list(List<Expression> expressions) {
    for (int i = 0; i < expressions.size() && !isFull(); i++) {
      add(i == 0 ? "" : ", ").add(expressions.get(i));
    }
    return this;
  }

  SqlWriter literal(@Nullable Object value, DataType type) {
    if (value == null || value instanceof Boolean) {
      return add(String.valueOf(value).toUpperCase(Locale.ROOT));
    }
    if (type instanceof NumericType) {
      String number = value.toString();
      boolean plain = number.length() <= LONGEST_PLAIN_NUMBER;
      hasLiterals |= !plain;
      return add(!plain && scope.tracer.secrets.hides(number) ? Sql.MASKED_LITERAL : number);
    }
    if (Scala.kind(value).equals("UTF8String")) {
      String string = value.toString();
      hasLiterals = true;
      return scope.tracer.secrets.hides(string)
          ? add(Sql.MASKED_LITERAL)
          : add("'").add(string.replace("\\", "\\\\").replace("'", "\\'")).add("'");
    }
    // Dates, times and intervals. The rest are bytes, which may be a key, and collections.
    boolean temporal = value instanceof Number || Scala.kind(value).equals("CalendarInterval");
    return add(temporal ? new Literal(value, type).sql() : Sql.MASKED_LITERAL);
  }
}

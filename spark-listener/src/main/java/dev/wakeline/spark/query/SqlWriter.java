package dev.wakeline.spark.query;

import dev.wakeline.emitter.Guard;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.run.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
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

  private SqlWriter(Scope scope) {
    this.scope = scope;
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
    SqlWriter writer = new SqlWriter(scope);
    try {
      parts.accept(writer);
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
      return add(name.indexOf('(') < 0 && name.indexOf('.') < 0 ? Sql.quoted(name) : "...");
    }
    hasLiterals |= sql.hasLiterals;
    return sql.binding.compareTo(least) < 0 ? add("(").add(sql.text).add(")") : add(sql.text);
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

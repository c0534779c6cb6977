package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Item;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** Adapts Hive's select lists, and the VALUES that its grammar rewrites into them. */
final class HiveSelectList {
  private final HiveExpressions expressions;
  private final HiveSettings settings;

  HiveSelectList(HiveExpressions expressions, HiveSettings settings) {
    this.expressions = expressions;
    this.settings = settings;
  }

  List<Item> items(Node select) {
    List<Item> items =
        select.children().stream().map(item -> item(item, select.size() == 1)).toList();
    return hasHint(select)
        ? IntStream.range(0, items.size()).mapToObj(i -> afterHint(items.get(i), i)).toList()
        : items;
  }

  private static boolean hasHint(Node select) {
    Tokens tokens = select.tokens();
    int keyword = tokens.from(select.offset());
    if (keyword + 1 >= tokens.count()) {
      return false;
    }
    int start = tokens.span(keyword).end();
    int end = tokens.span(keyword + 1).start();
    return tokens.text(new Span(start, end)).contains("/*+");
  }

  /** Hive counts a hint as an item when it numbers the columns that have no name. */
  private static Item afterHint(Item item, int index) {
    return item instanceof Item.Single single
            && single.alias() == null
            && !(single.value() instanceof Expr.Reference || single.value() instanceof Expr.Field)
        ? new Item.Single(single.value(), new Name("_c" + (index + 1), single.value().span()))
        : item;
  }

  private Item item(Node item, boolean alone) {
    Node value = item.child(0);
    List<Name> aliases = aliases(item);
    if (value.is(HiveParser.TOK_TRANSFORM)) {
      return transform(value);
    }
    Expr expr = expressions.expr(value);
    if ((aliases.isEmpty() ? patternOrPlain(expr) : expr) instanceof Expr.Star star) {
      return new Item.All(star);
    }
    if (expr instanceof Expr.Call call && alone && generates(call, value, aliases.size())) {
      return new Item.Generated(call, aliases);
    }
    if (aliases.size() > 1) {
      throw Refusal.syntax(
          "only a table function alone in its list takes several aliases", aliases.get(1).offset());
    }
    return new Item.Single(expr, aliases.isEmpty() ? null : aliases.get(0));
  }

  private Expr patternOrPlain(Expr expr) {
    if (settings.quotesPatterns() && expr instanceof Expr.Reference reference) {
      List<Name> path = reference.path();
      String last = path.get(path.size() - 1).text();
      if (!last.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_')) {
        return new Expr.Star(expr.span(), path.subList(0, path.size() - 1), last);
      }
    }
    return expr;
  }

  static List<Name> aliases(Node item) {
    return item.childrenFrom(1).stream()
        .filter(child -> child.is(HiveParser.Identifier))
        .map(Node::name)
        .toList();
  }

  /** A function of the site's own may be a table function, unless one alias shows its width. */
  private static boolean generates(Expr.Call call, Node node, int aliases) {
    boolean mayBeOwn =
        node.child(0).is(HiveParser.Identifier)
            && node.child(0).isWritten()
            && node.first(HiveParser.TOK_WINDOWSPEC).isEmpty()
            && !call.function().equals("cast")
            && !HiveFunctions.isPlain(call.function());
    return aliases > 1 || HiveFunctions.generates(call.function()) || (aliases == 0 && mayBeOwn);
  }

  private Item transform(Node transform) {
    List<Name> outputs = new ArrayList<>();
    transform.first(HiveParser.TOK_ALIASLIST).ifPresent(list -> outputs.addAll(list.names()));
    transform
        .first(HiveParser.TOK_TABCOLLIST)
        .ifPresent(list -> list.children().forEach(column -> outputs.add(column.child(0).name())));
    Tokens tokens = transform.tokens();
    Span script = transform.first(HiveParser.StringLiteral).orElseThrow().name().span();
    int start = transform.offset();
    int before = tokens.from(start) - 1;
    Span span =
        new Span(
            tokens.is(before, "transform") ? tokens.span(before).start() : start, script.end());
    if (outputs.isEmpty()) {
      outputs.addAll(List.of(new Name("key", span), new Name("value", span)));
    }
    List<Expr> inputs = new ArrayList<>();
    for (Node input : transform.child(0).children()) {
      inputs.add(patternOrPlain(expressions.expr(input)));
    }
    return new Item.Generated(new Expr.Call(span, "transform", inputs, List.of()), outputs);
  }

  /** Whether this is the {@code inline(array(struct(…), …))} that stands for VALUES. */
  static boolean isValues(Node value) {
    return value.is(HiveParser.TOK_FUNCTION)
        && !value.child(0).isWritten()
        && value.child(0).text().equals("inline");
  }

  Query values(Node item) {
    Node array = item.child(0).child(1);
    List<String> names = new ArrayList<>();
    List<List<Expr>> rows = new ArrayList<>();
    for (Node struct : array.childrenFrom(1)) {
      List<Expr> row = new ArrayList<>();
      for (Node cell : struct.childrenFrom(1)) {
        if (cell.is(HiveParser.TOK_ALIAS)) {
          names.set(row.size() - 1, cell.child(0).name().key());
          continue;
        }
        row.add(expressions.expr(cell));
        if (rows.isEmpty()) {
          names.add("col" + row.size());
        }
      }
      rows.add(row);
    }
    List<String> aliases = aliases(item).stream().map(Name::key).toList();
    if (!aliases.isEmpty() && aliases.size() != names.size()) {
      throw Refusal.name(
          "the values and their names differ in number", aliases(item).get(0).offset());
    }
    return new Query.Values(array.offset(), aliases.isEmpty() ? names : aliases, rows);
  }
}

package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Expr;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The little that names and types depend on in scalar and aggregate functions. */
final class Functions {
  private static final Set<String> AGGREGATES =
      Set.of(
          """
          any_value approx_distinct approx_percentile arbitrary array_agg avg bit_and bit_or bit_xor
          bool_and bool_or collect_list collect_set corr count count_if covar_pop covar_samp every
          group_concat json_arrayagg json_objectagg listagg map_agg max max_by min min_by percentile
          percentile_approx percentile_cont percentile_disc std stddev stddev_pop stddev_samp
          string_agg sum var_pop var_samp variance"""
              .split("\\s+"));

  private Functions() {}

  static boolean isAggregate(String function) {
    return AGGREGATES.contains(function);
  }

  /** Known only for the functions that commonly feed a table function or a field access. */
  static DataType resultType(Expr.Call call, List<DataType> arguments, Tokens tokens) {
    if (arguments.isEmpty() || call.arguments().stream().anyMatch(Expr.Star.class::isInstance)) {
      return DataType.UNKNOWN;
    }
    DataType first = arguments.get(0);
    return switch (call.function()) {
      case "split" -> DataType.of("array", "string");
      case "str_to_map" -> DataType.of("map", "string", "string");
      case "array", "collect_list", "collect_set", "array_agg" ->
          DataType.of("array", first.spelling());
      case "map_keys" -> DataType.of("array", first.key().spelling());
      case "map_values" -> DataType.of("array", first.element().spelling());
      case "map" -> DataType.of("map", "?", "?");
      case "coalesce", "nvl", "sort_array", "array_distinct" -> first;
      case "struct" -> struct(arguments);
      case "named_struct" -> namedStruct(call, arguments, tokens);
      default -> DataType.UNKNOWN;
    };
  }

  private static DataType struct(List<DataType> arguments) {
    return DataType.of(
        "struct",
        IntStream.range(0, arguments.size())
            .mapToObj(i -> "col" + (i + 1) + ":" + arguments.get(i).spelling())
            .toArray(String[]::new));
  }

  private static DataType namedStruct(Expr.Call call, List<DataType> arguments, Tokens tokens) {
    List<String> fields = new ArrayList<>();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      Span span = call.arguments().get(i).span();
      String name = span.end() - span.start() > 200 ? "" : tokens.text(span);
      if (!name.matches("'\\w+'|\"\\w+\"")) {
        return DataType.UNKNOWN;
      }
      fields.add(Name.unquoted(name, span).key() + ":" + arguments.get(i + 1).spelling());
    }
    return DataType.of("struct", fields.toArray(String[]::new));
  }
}

package dev.wakeline.sql.trino;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.antlr.v4.runtime.tree.ParseTree;

/** What an adapter does with each kind of node. */
final class Handlers<A, R> {
  private final Map<Class<?>, BiFunction<A, ParseTree, R>> byKind = new HashMap<>();

  <N extends ParseTree> Handlers<A, R> on(Class<N> kind, BiFunction<A, N, R> handler) {
    byKind.put(kind, (adapter, node) -> handler.apply(adapter, kind.cast(node)));
    return this;
  }

  boolean has(ParseTree node) {
    return byKind.containsKey(node.getClass());
  }

  Optional<R> apply(A adapter, ParseTree node) {
    return Optional.ofNullable(byKind.get(node.getClass()))
        .map(handler -> handler.apply(adapter, node));
  }
}

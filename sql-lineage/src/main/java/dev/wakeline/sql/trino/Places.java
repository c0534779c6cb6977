package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import io.trino.grammar.sql.SqlBaseParser.ColumnAliasesContext;
import io.trino.grammar.sql.SqlBaseParser.IdentifierContext;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Reads names and places off the nodes of Trino's parse tree. */
record Places(Tokens tokens) {
  Span span(ParserRuleContext node) {
    return new Span(node.getStart().getStartIndex(), node.getStop().getStopIndex() + 1);
  }

  int offset(ParserRuleContext node) {
    return node.getStart().getStartIndex();
  }

  Name name(IdentifierContext identifier) {
    return Name.unquoted(tokens.text(span(identifier)), span(identifier));
  }

  @Nullable Name nameIfAny(@Nullable IdentifierContext identifier) {
    return identifier == null ? null : name(identifier);
  }

  List<Name> names(List<IdentifierContext> identifiers) {
    return identifiers.stream().map(this::name).toList();
  }

  List<Name> names(@Nullable ColumnAliasesContext aliases) {
    return aliases == null ? List.of() : names(aliases.identifier());
  }
}

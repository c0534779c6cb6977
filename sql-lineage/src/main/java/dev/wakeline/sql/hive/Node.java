package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.tree.CommonTree;

/** A node of Hive's syntax tree, with its place in the text. */
record Node(CommonTree tree, Tokens tokens) {
  int type() {
    return tree.getType();
  }

  boolean is(int type) {
    return tree.getType() == type;
  }

  int size() {
    return tree.getChildCount();
  }

  Node child(int index) {
    return new Node((CommonTree) tree.getChild(index), tokens);
  }

  List<Node> children() {
    return childrenFrom(0);
  }

  List<Node> childrenFrom(int first) {
    return IntStream.range(first, size()).mapToObj(this::child).toList();
  }

  List<Node> all(int type) {
    return children().stream().filter(child -> child.is(type)).toList();
  }

  Optional<Node> first(int type) {
    return Optional.ofNullable((CommonTree) tree.getFirstChildWithType(type))
        .map(child -> new Node(child, tokens));
  }

  /** Whether its token stands in the text, and was not made up by the grammar. */
  boolean isWritten() {
    return tree.getToken() instanceof CommonToken token && token.getInputStream() != null;
  }

  String text() {
    return tree.getText();
  }

  Name name() {
    if (!isWritten()) {
      return new Name(text(), span());
    }
    CommonToken token = (CommonToken) tree.getToken();
    Span span = new Span(token.getStartIndex(), token.getStopIndex() + 1);
    return Name.unquoted(tokens.text(span), span);
  }

  /** Its children, as names. */
  List<Name> names() {
    return children().stream().map(Node::name).toList();
  }

  /** The grammar gives a place to the node of each whole rule, and to few others. */
  Span span() {
    int first = tree.getTokenStartIndex();
    int last = Math.min(tree.getTokenStopIndex(), tokens.count() - 1);
    return first < 0 || last < first
        ? new Span(0, 0)
        : tokens.span(first).through(tokens.span(last));
  }

  int offset() {
    return span().start();
  }

  Refusal unsupported() {
    String construct = text().replace("TOK_", "").replace('_', ' ').toLowerCase(Locale.ROOT);
    return Refusal.unsupported("Hive's " + construct, offset());
  }
}

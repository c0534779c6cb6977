package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import net.sf.jsqlparser.parser.ASTNodeAccess;
import net.sf.jsqlparser.parser.CCJSqlParser;
import net.sf.jsqlparser.parser.CCJSqlParserConstants;
import net.sf.jsqlparser.parser.Node;
import net.sf.jsqlparser.parser.ParseException;
import net.sf.jsqlparser.parser.StringProvider;
import net.sf.jsqlparser.parser.Token;

/** JSqlParser's trees for a statement, and the way back from them to the text. */
final class Parsed {
  /** JSqlParser has no hook to count its work, so the work is bounded before it starts. */
  private static final long NESTED_TOKENS = 5_000_000;

  private final Words words;
  private final List<String> lines;
  private final net.sf.jsqlparser.statement.Statement statement;

  /** The outermost node that holds each value. */
  private final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();

  Parsed(Words words, int first) {
    this.words = words;
    this.lines = Respelling.of(words, first);
    checkWork();
    // With a space, since the parser takes empty lines as the end of a statement.
    CCJSqlParser parser = new Parser(String.join(" \n", lines));
    try {
      statement = parser.Statement();
    } catch (ParseException e) {
      throw stoppedAt(parser.getToken(1));
    }
    if (parser.getToken(1).kind != CCJSqlParserConstants.EOF) {
      throw stoppedAt(parser.getToken(1));
    }
    Deque<Node> pending = new ArrayDeque<>(List.of(parser.getASTRoot()));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      nodes.putIfAbsent(node.jjtGetValue(), node);
      children(node).forEach(pending::push);
    }
  }

  private void checkWork() {
    Budget budget = new Budget("parse", NESTED_TOKENS);
    int nesting = 0;
    for (int i = 0; i < words.count(); i++) {
      nesting = Math.max(0, nesting + words.tokens().nestingChange(i));
      budget.at(words.tokens().span(i).start());
      budget.spend(nesting);
    }
  }

  /** JSqlParser is not MySQL, so its giving up does not show that MySQL would. */
  private Refusal stoppedAt(Token token) {
    if (token.kind == CCJSqlParserConstants.EOF) {
      return words.tokens().unexpected(words.tokens().sql().length());
    }
    Span span = words.tokens().span(token.beginLine - 1);
    return Refusal.unsupported("the syntax at " + words.tokens().inWords(span), span.start());
  }

  net.sf.jsqlparser.statement.Statement statement() {
    return statement;
  }

  Words words() {
    return words;
  }

  static List<Node> children(Node node) {
    return node.jjtGetNumChildren() == 0 ? List.of() : Arrays.asList(node.jjtGetChildren());
  }

  /** The node that holds a value of the parser's. */
  Node node(Object value) {
    Node node = nodes.get(value);
    if (node == null && value instanceof ASTNodeAccess linked) {
      node = linked.getASTNode();
    }
    if (node == null) {
      throw Refusal.unsupported("MySQL's " + value.getClass().getSimpleName(), 0);
    }
    return node;
  }

  static int first(Node node) {
    return node.jjtGetFirstToken().beginLine - 1;
  }

  static int last(Node node) {
    return node.jjtGetLastToken().endLine - 1;
  }

  int offset(Object value) {
    return words.tokens().span(first(node(value))).start();
  }

  /** From one token through another, and any after it that belong to it but were left out. */
  Span span(int first, int last) {
    int end = last;
    while (end + 1 < lines.size()
        && lines.get(end + 1).isEmpty()
        && !Set.of("asc", "desc", "with", "for", "lock", "separator", "rows", "range")
            .contains(words.key(end + 1))) {
      end++;
    }
    return words.tokens().span(first).through(words.tokens().span(end));
  }

  /** The last token at or before this one that the parser saw. */
  int seenUpTo(int index) {
    int seen = index;
    while (seen > 0 && lines.get(seen).isEmpty()) {
      seen--;
    }
    return seen;
  }

  /** The name that a made-up one stands for. */
  Name name(String madeUp, Object owner) {
    if (!madeUp.matches("'?[a-z][0-9]+'?")) {
      throw Refusal.unsupported("the name " + madeUp, offset(owner));
    }
    return words.name(Integer.parseInt(madeUp.replace("'", "").substring(1)));
  }

  /** The dotted names in a node. */
  List<Name> path(Object value) {
    Node node = node(value);
    List<Name> path = new ArrayList<>();
    for (int i = first(node); i == first(node) || words.is(i - 1, "."); i += 2) {
      if (i >= words.count() || words.kind(i) == Words.Kind.SYMBOL) {
        break;
      }
      path.add(words.name(i));
    }
    if (path.isEmpty()) {
      throw stoppedAt(node.jjtGetFirstToken());
    }
    return path;
  }

  private static final class Parser extends CCJSqlParser {
    Parser(String sql) {
      super(new StringProvider(sql + "\n"));
      withAllowComplexParsing(true);
    }

    /** The original parses again, to list what it expected. */
    @Override
    public ParseException generateParseException(String location) {
      return new ParseException();
    }
  }
}

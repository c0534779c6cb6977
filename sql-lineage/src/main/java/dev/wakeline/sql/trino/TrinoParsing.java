package dev.wakeline.sql.trino;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Tokens;
import io.trino.grammar.sql.SqlBaseLexer;
import io.trino.grammar.sql.SqlBaseParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * Turns text into the parse tree of Trino's grammar, within a budget. Trino's own syntax tree is
 * not built, since it forgets where each expression ends.
 */
final class TrinoParsing {
  /** A step is one token read, ahead or for good. */
  private static final long STEPS = 3_000_000;

  private static final long STEPS_FOR_EACH_TOKEN = 40;

  private static final int NESTED_LAMBDAS = 20;

  private TrinoParsing() {}

  static SqlBaseParser.StatementContext parse(Tokens tokens) {
    List<CommonToken> lexed = OtherEngines.respell(lex(tokens), tokens);
    limitLambdas(lexed);
    Budget budget = new Budget("parse", STEPS + STEPS_FOR_EACH_TOKEN * lexed.size());
    int offset = 0;
    // The first is faster, and right whenever it succeeds.
    for (PredictionMode mode : List.of(PredictionMode.SLL, PredictionMode.LL)) {
      SqlBaseParser parser = new Parser(lexed, budget);
      parser.getInterpreter().setPredictionMode(mode);
      try {
        return parser.singleStatement().statement();
      } catch (ParseCancellationException e) {
        Token stop =
            e.getCause() instanceof RecognitionException cause && cause.getOffendingToken() != null
                ? cause.getOffendingToken()
                : parser.getCurrentToken();
        offset = stop.getType() == Token.EOF ? tokens.sql().length() : stop.getStartIndex();
      }
    }
    throw tokens.unexpected(offset);
  }

  private static List<CommonToken> lex(Tokens tokens) {
    SqlBaseLexer lexer =
        new SqlBaseLexer(CharStreams.fromString(OtherEngines.withPlainLetters(tokens.sql())));
    lexer.removeErrorListeners();
    List<CommonToken> lexed = new ArrayList<>();
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      int offset = token.getStartIndex();
      if (token.getChannel() != Token.DEFAULT_CHANNEL) {
        continue;
      }
      // The lexer has searched to the end for its close, and would do so again for the next.
      if (tokens.sql().startsWith("/*", offset)) {
        throw Refusal.syntax("a comment is not closed", offset);
      }
      tokens.add(offset, token.getStopIndex() + 1);
      if (token.getType() == SqlBaseLexer.UNRECOGNIZED
          || token.getType() == SqlBaseLexer.BACKQUOTED_IDENTIFIER) {
        throw tokens.unexpected(offset);
      }
      lexed.add((CommonToken) token);
    }
    while (tokens.is(lexed.size() - 1, ";")) {
      lexed.remove(lexed.size() - 1);
    }
    return lexed;
  }

  /** They nest without brackets, and the parser's look ahead over them is not in its budget. */
  private static void limitLambdas(List<CommonToken> lexed) {
    Deque<Integer> outside = new ArrayDeque<>(List.of(0));
    int open = 0;
    for (CommonToken token : lexed) {
      switch (token.getText()) {
        // One that takes from JSON has been given another type.
        case "->" -> open += token.getType() == SqlBaseLexer.CONCAT ? 0 : 1;
        case "(", "[" -> outside.push(open);
        case ")", "]" -> open = outside.size() > 1 ? outside.pop() : 0;
        case "," -> open = outside.element();
        default -> {}
      }
      if (open > NESTED_LAMBDAS) {
        throw Refusal.limit(
            "lambdas are nested more than " + NESTED_LAMBDAS + " deep", token.getStartIndex());
      }
    }
  }

  private static final class Parser extends SqlBaseParser {
    private final Budget budget;

    Parser(List<CommonToken> lexed, Budget budget) {
      super(
          new BufferedTokenStream(new ListTokenSource(lexed)) {
            @Override
            public void consume() {
              budget.at(LT(1).getStartIndex());
              budget.spend(1);
              super.consume();
            }
          });
      this.budget = budget;
      removeErrorListeners();
      setErrorHandler(new BailErrorStrategy());
    }

    /** The rules that recurse without brackets, as for NOT NOT x, all come through here. */
    @Override
    public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
      super.enterRecursionRule(context, state, rule, precedence);
      budget.descend();
    }

    @Override
    public void unrollRecursionContexts(ParserRuleContext parent) {
      budget.ascend();
      super.unrollRecursionContexts(parent);
    }
  }
}

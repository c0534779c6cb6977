package dev.wakeline.sql.hive;

import dev.wakeline.sql.tree.Budget;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.runtime.BufferedTokenStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.antlr.runtime.tree.CommonTree;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** Turns text into Hive's syntax tree, within a budget. */
final class HiveParsing {
  /** A step is one look at a token. */
  private static final long STEPS = 20_000_000;

  private static final long STEPS_FOR_EACH_TOKEN = 100;

  /** What Hive 4.0 reserves, but Hive 3.1 and then Hive 2.3 take as a name. */
  private static final List<Set<String>> OLDER_NAMES =
      List.of(
          Set.of(
              "compactionid",
              "connector",
              "connectors",
              "convert",
              "ddl",
              "force",
              "leading",
              "older",
              "pkfk_join",
              "prepare",
              "qualify",
              "real",
              "some",
              "than",
              "trailing"),
          Set.of("any", "application", "sync", "time", "timestamplocaltz", "unique"));

  private final Tokens tokens;
  private final List<CommonToken> lexed = new ArrayList<>();

  private HiveParsing(Tokens tokens) {
    this.tokens = tokens;
  }

  static Node parse(Tokens tokens, HiveSettings settings) {
    HiveParsing parsing = new HiveParsing(tokens);
    parsing.lex(settings);
    return new Node(parsing.parseAsAnyVersion(), tokens);
  }

  private void lex(HiveSettings settings) {
    try {
      HiveGrammar.lex(tokens.sql(), token -> add(token, settings));
    } catch (RecognitionException e) {
      throw Refusal.syntax(
          "a quote or comment is not closed, or a character is out of place", e.index);
    }
    while (!lexed.isEmpty() && lexed.get(lexed.size() - 1).getType() == HiveParser.SEMICOLON) {
      lexed.remove(lexed.size() - 1);
    }
  }

  private void add(CommonToken token, HiveSettings settings) {
    if (token.getType() == HiveParser.QUERY_HINT) {
      return;
    }
    if (settings.quotesNamesDoubly() && tokens.sql().charAt(token.getStartIndex()) == '"') {
      token.setType(HiveParser.Identifier);
    }
    int index = lexed.size();
    tokens.add(token.getStartIndex(), token.getStopIndex() + 1);
    lexed.add(token);
    // An anti join has the lineage of a semi join, and Hive 4.0.1 has a word only for that.
    if (tokens.is(index, "join") && tokens.is(index - 1, "anti") && tokens.is(index - 2, "left")) {
      lexed.get(index - 1).setType(HiveParser.KW_SEMI);
    }
  }

  /** An older version has no syntax that uses these words, so there they are names throughout. */
  private CommonTree parseAsAnyVersion() {
    Budget budget = new Budget("parse", STEPS + STEPS_FOR_EACH_TOKEN * lexed.size());
    Iterator<Set<String>> olderVersions = OLDER_NAMES.iterator();
    int furthest = 0;
    while (true) {
      try {
        return HiveGrammar.parse(new Metered(budget));
      } catch (RecognitionException e) {
        furthest = Math.max(furthest, e.index);
      }
      boolean changed = false;
      while (!changed && olderVersions.hasNext()) {
        changed = takeAsNames(olderVersions.next());
      }
      if (!changed) {
        throw tokens.unexpected(
            furthest < lexed.size() ? lexed.get(furthest).getStartIndex() : tokens.sql().length());
      }
    }
  }

  private boolean takeAsNames(Set<String> words) {
    boolean changed = false;
    for (CommonToken token : lexed) {
      if (token.getType() != HiveParser.Identifier
          && words.contains(token.getText().toLowerCase(Locale.ROOT))) {
        token.setType(HiveParser.Identifier);
        changed = true;
      }
    }
    return changed;
  }

  private final class Replay implements TokenSource {
    private final Iterator<CommonToken> remaining = lexed.iterator();

    @Override
    public Token nextToken() {
      return remaining.hasNext() ? remaining.next() : new CommonToken(Token.EOF, "");
    }

    @Override
    public String getSourceName() {
      return "statement";
    }
  }

  /** The grammar backtracks, which doubles the work at each level of some constructs. */
  private final class Metered extends BufferedTokenStream {
    private final Budget budget;

    Metered(Budget budget) {
      super(new Replay());
      this.budget = budget;
    }

    @Override
    public Token LT(int ahead) {
      if (p >= 0 && p < lexed.size()) {
        budget.at(lexed.get(p).getStartIndex());
      }
      budget.spend(1);
      return super.LT(ahead);
    }
  }
}

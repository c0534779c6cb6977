package dev.wakeline.collector.literals;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.collector.disclosure.Veil.Cover;
import dev.wakeline.detection.Detector;
import dev.wakeline.detection.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the sensitive values in SQL. A literal goes whole, so that what is left still parses. */
final class SqlValues {
  private static final String LITERAL = "'" + Veil.MARK + "'";
  private static final Pattern CODE = Pattern.compile("['\"=]|(?<!\\w)\\d");
  private static final CharMatcher PADDING = CharMatcher.anyOf("%_ ");
  private static final CharMatcher SUFFIX = CharMatcher.anyOf("lsybdf");
  private static final CharMatcher ODD_QUOTES = CharMatcher.anyOf("‘’“”「＇＂");

  private final String sql;
  private final List<Token> tokens;
  private final List<Cover> covers = new ArrayList<>();

  private SqlValues(String sql) {
    this.sql = sql;
    this.tokens = Token.allIn(sql);
  }

  /** They may overlap. */
  static List<Cover> in(
      String sql, Term.Place start, Supplier<Vocabulary> columns, Detector detector) {
    SqlValues values = new SqlValues(sql);
    values.coverRecognised(detector);
    // Most expressions are a column's name, and their labels need not be worked out.
    if (values.tokens.stream()
        .anyMatch(
            token ->
                token.isLiteral()
                    || token.kind() == Token.Kind.COMMENT
                    || values.isOddQuote(token))) {
      values.coverLabelled(start, columns.get());
    }
    return values.covers;
  }

  private void coverRecognised(Detector detector) {
    int next = 0;
    for (Span found : detector.find(sql)) {
      while (next < tokens.size() && tokens.get(next).end() <= found.start()) {
        next++;
      }
      for (int at = next; at < tokens.size() && tokens.get(at).start() < found.end(); at++) {
        coverPartOf(tokens.get(at), found);
      }
    }
    // A pattern may be anchored, and a number have a suffix.
    for (Token token : tokens) {
      if (token.isLiteral()
          && token.text().length() > 2
          && !detector.classesOf(valueOf(token)).isEmpty()) {
        coverLiteral(token);
      }
    }
  }

  private static String valueOf(Token literal) {
    return (literal.kind() == Token.Kind.NUMBER ? SUFFIX : PADDING).trimFrom(literal.text());
  }

  private void coverPartOf(Token token, Span found) {
    if (token.isLiteral()) {
      coverLiteral(token);
    } else {
      boolean code = token.kind() != Token.Kind.COMMENT && token.kind() != Token.Kind.QUOTED_NAME;
      covers.add(new Cover(found.start(), found.end(), code ? LITERAL : Veil.MARK));
    }
  }

  private void coverLabelled(Term.Place start, Vocabulary columns) {
    if (!columns.guarded()) {
      return;
    }
    List<Token> code =
        tokens.stream()
            .filter(token -> token.kind() != Token.Kind.COMMENT)
            .map(token -> isColumnInQuotes(token, columns) ? token.asName() : token)
            .toList();
    Outline outline = new Outline(code, start, columns);
    if (Meetings.arePossible(code, outline, columns)) {
      Meetings.literalsIn(outline, columns).forEach(this::coverLiteral);
    }
    tokens.stream()
        .filter(token -> token.kind() == Token.Kind.COMMENT && CODE.matcher(token.text()).find())
        .forEach(this::coverComment);
    coverMisquoted();
  }

  /** After a quote that is missing, or of another kind, a value reads as code. */
  private void coverMisquoted() {
    boolean outOfStep = IntStream.range(0, tokens.size()).anyMatch(this::isOutOfStep);
    tokens.stream()
        .filter(token -> isOddQuote(token) || (outOfStep && token.kind() == Token.Kind.STRING))
        .findFirst()
        .ifPresent(quote -> covers.add(new Cover(quote.start(), sql.length(), LITERAL)));
  }

  private boolean isOutOfStep(int at) {
    Token string = tokens.get(at);
    if (at + 1 == tokens.size()) {
      return string.isLeftOpen();
    }
    Token next = tokens.get(at + 1);
    return string.kind() == Token.Kind.STRING
        && next.start() == string.end()
        && (next.isLiteral() || (next.isName() && !Grammar.mayFollowAValue(next.keyword())));
  }

  /** One that an input method types, or PostgreSQL's. */
  private boolean isOddQuote(Token token) {
    return token.kind() == Token.Kind.SYMBOL
        && (ODD_QUOTES.matches(sql.charAt(token.start())) || sql.startsWith("$$", token.start()));
  }

  private boolean isColumnInQuotes(Token token, Vocabulary columns) {
    return token.isDoubleQuotedIn(sql) && columns.isColumn(token.text().toLowerCase(Locale.ROOT));
  }

  private void coverLiteral(Token literal) {
    covers.add(new Cover(literal.start(), literal.end(), LITERAL));
  }

  /** It may be a condition that is switched off. */
  private void coverComment(Token comment) {
    String standIn =
        comment.text().startsWith("--") ? "-- " + Veil.MARK : "/* " + Veil.MARK + " */";
    covers.add(new Cover(comment.start(), comment.end(), standIn));
  }
}
